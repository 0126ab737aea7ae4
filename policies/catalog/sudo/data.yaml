about: Run a command as another user
syntax: posix
effects: [privilege]
switches: >-
  --help -V|--version -A|--askpass -b|--background -B|--bell -H|--set-home -k|--reset-timestamp -K|--remove-timestamp -l|--list
  -n|--non-interactive -N|--no-update -P|--preserve-groups -S|--stdin -v|--validate -E -i|--login -s|--shell
options: -u|--user -g|--group -p|--prompt -C|--close-from -T|--command-timeout -U|--other-user -r|--role -t|--type --preserve-env?
flags:
  -D|--chdir: directory
  -R|--chroot: code
  -e|--edit: {operands: [edit...]}
operands: [assignment..., command]
when:
  - {with: --login --shell, max_operands: 0, stdin: script}
examples:
  sudo ls: privilege
  sudo -u deploy git reset --hard: privilege write irreversible
