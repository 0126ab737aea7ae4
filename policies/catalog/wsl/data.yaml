about: Run commands in the Windows Subsystem for Linux
aliases: [wsl.exe]
syntax: posix
remote: true
effects: [run-code]
switches: -v|--verbose -q|--quiet --all --running
options: -d|--distribution --cd --shell-type
flags:
  -u|--user: {value: text, effects: [privilege]}
  -e|--exec: {operands: [command]}
  -l|--list: {}
  --status: {}
  --version: {}
  --shutdown: {effects: [system]}
  -t|--terminate: {value: text, effects: [system]}
  --unregister: {value: text, effects: [system, irreversible]}
operands: [shell...]
when:
  - {with: --list --status --version --shutdown --terminate --unregister, without: --exec, max_operands: 0, clears: [run-code], beside: --verbose --quiet --all --running}
examples:
  wsl -l -v: reads
  wsl -e ls -la: run-code
  wsl --unregister Ubuntu: system irreversible
