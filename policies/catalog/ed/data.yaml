about: The line editor, which runs the commands on its input
stdin: code
effects: [run-code]
switches: --help --version -s|--quiet
operands: [edit]
examples:
  ed -s README.md: run-code write write:README.md
