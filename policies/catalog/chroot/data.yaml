about: Run a command under another root directory
syntax: posix
effects: [privilege]
unknown: hidden-code
switches: --help --version --skip-chdir
options: --userspec --groups
operands: [stat, command]
examples:
  chroot vendor ls: privilege hidden-code
