about: Print the name of the system
stdin: none
switches: -a|--all -s|--kernel-name -n|--nodename -r|--kernel-release -v|--kernel-version -m|--machine -p|--processor -i|--hardware-platform
  -o|--operating-system --help --version
examples:
  uname -sm: reads
