about: Print statistics of virtual memory (macOS)
stdin: none
options: -c
operands: [text]
examples:
  vm_stat: reads
