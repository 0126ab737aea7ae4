about: Unmount file systems
effects: [system]
switches: -a|--all -f|--force -l|--lazy -R|--recursive -v|--verbose -h|--help -V|--version
options: -t|--types
operands: [text...]
examples:
  umount -l /mnt: system
