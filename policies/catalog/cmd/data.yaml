about: The Windows command interpreter
aliases: [cmd.exe]
syntax: windows
# It reads its command line by rules of its own, and runs programs from the current directory first.
unknown: hidden-code
switches: -c -k -d -s -q -a -u
operands: [command]
runs: cmd
when:
  # A plain command is still looked at, for objections. Switches such as /s would be taken for paths.
  - {operand: '^/|[\s%^&|<>]', operands: [text...]}
  # Plain words joined by && mean what they do to a shell, unless one is its keyword.
  - {operand: '^\w[\w.-]*( +(&& +\w[\w.-]*|[\w.:=@,+-][\w.:=@,+/-]*))+$', max_operands: 1, operands: [shell...]}
  - {operand: '(^|&& +)(if|then|elif|else|fi|for|select|while|until|do|done|case|esac|function|coproc|let) ', operands: [text...]}
  - {without: -c, stdin: code}
examples:
  cmd /c git push -f: remote-write irreversible hidden-code
  cmd /c "git status && git push -f": remote-write irreversible hidden-code
  cmd /c "dir /s": hidden-code
  cmd /c dir /s: hidden-code
