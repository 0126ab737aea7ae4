about: Print or set the shell's resource limits
syntax: posix
stdin: none
switches: -H -S -a -c -d -f -l -m -n -s -t -u -v
operands: [name]
when:
  - {operand_not: '^(\d+|unlimited)$', unknown: uncatalogued}
examples:
  ulimit -n: reads
  ulimit -n 4096: unresolved
