about: Name the Linux distribution
stdin: none
switches: -a|--all -c|--codename -d|--description -i|--id -r|--release -s|--short -v|--version -h|--help
examples:
  lsb_release -cs: reads
