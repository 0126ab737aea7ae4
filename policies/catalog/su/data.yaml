about: Start a shell as another user
aliases: [runuser]
effects: [privilege]
switches: --help --version -l|--login -m|-p|--preserve-environment -P|--pty
options: -g|--group -u|--user
flags:
  -c|--command: script
  -s|--shell: code
operands: [text...]
when:
  - {without: --command, stdin: script}
examples:
  su - deploy -c 'git reset --hard': privilege write irreversible
