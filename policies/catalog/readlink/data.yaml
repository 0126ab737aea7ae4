about: Print where a link leads
aliases: [greadlink]
syntax: coreutils
stdin: none
switches: >-
  --help --version -f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing -n|--no-newline -q|--quiet -s|--silent
  -v|--verbose -z|--zero
operands: [stat...]
examples:
  readlink -f src: reads stat:src
