about: Resolve a path
aliases: [grealpath]
syntax: coreutils
stdin: none
switches: >-
  --help --version -e|--canonicalize-existing -m|--canonicalize-missing -L|--logical -P|--physical -q|--quiet
  -s|--strip|--no-symlinks -z|--zero
flags: {--relative-to: stat, --relative-base: stat}
operands: [stat...]
examples:
  realpath src: reads stat:src
