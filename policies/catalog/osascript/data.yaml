about: Run AppleScript or JavaScript for Automation (macOS)
syntax: posix
effects: [run-code]
options: -l -s
flags:
  -e: {value: source, operands: [text...]}
operands: [run, text...]
when:
  - {without: -e, max_operands: 0, stdin: code}
  - {value: {-e: '(?i)with administrator privileges'}, effects: [privilege]}
examples:
  osascript -e 'display notification "done"': run-code
  osascript -e 'do shell script "id" with administrator privileges': run-code privilege
