about: Read and set kernel parameters
stdin: none
switches: -a|--all -A -X -b|--binary -d -e|--ignore -h -i -N|--names -n|--values -o -q|--quiet -x --deprecated --help -V|--version
options: -r|--pattern
flags:
  -w|--write: {effects: [system]}
  -p|--load|-f: {value: read, optional: true, effects: [system], operands: [read...]}
  --system: {effects: [system]}
operands: [text...]
when:
  - {operand: '=', effects: [system]}
  # On Linux a name is a path below /proc/sys.
  - {operand: '\.\.|//', unknown: uncatalogued}
  - {with: --values, max_operands: 1, first_operand: '^hw\.(n|logical|physical)cpu$', output: {kind: number, with: --values}}
examples:
  sysctl -n hw.ncpu: reads
  sysctl kern.maxproc kern.maxfiles: reads
  sysctl -a: reads
  sysctl vm.swappiness=10: system
  sysctl -w kern.tty.ptmx_max=4096: system
  sysctl -p: system
