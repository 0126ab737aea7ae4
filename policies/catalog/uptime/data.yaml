about: Print how long the system has run, and its load
stdin: none
switches: -p|--pretty -s|--since -h|--help -V|--version
examples:
  uptime -p: reads
