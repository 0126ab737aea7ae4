about: List the shell's jobs
syntax: posix
stdin: none
switches: -l -p -r -s
operands: [text...]
examples:
  jobs -p: reads
  jobs -x ls: uncatalogued unresolved
