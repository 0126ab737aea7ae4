about: Discard a device's sectors
effects: [write]
tags: [wipes-disk]
switches: --help --version -f|--force -s|--secure -z|--zeroout -v|--verbose
options: -o|--offset -l|--length -p|--step
operands: [write]
examples:
  blkdiscard disk.img: write tag:wipes-disk
