about: Signal processes by exact name
stdin: none
effects: [system]
count: --signal
switches: -e|--exact -I|--ignore-case -g|--process-group -i|--interactive -q|--quiet -r|--regexp -v|--verbose -w|--wait -m -l|--list --help -V|--version
options: -s|--signal -u|--user -o|--older-than -y|--younger-than
operands: [text...]
examples:
  killall node: system
  killall -9 -q Dock: system
