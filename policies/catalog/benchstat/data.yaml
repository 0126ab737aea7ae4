about: Compare Go benchmark results
syntax: single-dash
options: -alpha -col -row -table -filter -format -ignore -confidence
operands: [read...]
when:
  - {operand: '=', unknown: uncatalogued}
examples:
  benchstat -col /size old.txt new.txt: reads
