about: Name the Linux distribution
stdin: none
switches: -a|--all -c|--codename -d|--description -i|--id -r|--release -s|--short -v|--version -h|--help
incidental: {runs: [cat, cut, getopt, tr]}
examples:
  lsb_release -cs: reads
