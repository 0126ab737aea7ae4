about: List USB devices
stdin: none
switches: -v|--verbose -t|--tree -h|--help -V|--version
options: -s -d
examples:
  lsusb -t: reads
