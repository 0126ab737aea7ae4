about: List the kernel's loaded modules
stdin: none
examples:
  lsmod: reads
