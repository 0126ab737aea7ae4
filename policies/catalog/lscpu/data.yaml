about: Describe the processors
stdin: none
switches: -a|--all -b|--online -c|--offline -B|--bytes -J|--json -x|--hex -y|--physical -h|--help -V|--version
options: -e|--extended? -p|--parse? -C|--caches?
examples:
  lscpu -J: reads
