about: Run a command as another user
aliases: [run0, gsudo]
syntax: posix
effects: [privilege]
switches: --help --version --keep-cwd --disable-internal-agent
options: -u|--user
operands: [command]
examples:
  pkexec ls: privilege
