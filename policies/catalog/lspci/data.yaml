about: List PCI devices
stdin: none
switches: -v -k -n -m -t -D -b --version
options: -s -d
examples:
  lspci -nnk: reads
