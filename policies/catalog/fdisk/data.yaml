about: List or edit partition tables
aliases: [gdisk, cfdisk, sfdisk]
switches: --help --version -l|--list
operands: [stat...]
when:
  - {without: --list, effects: [write, irreversible], operands: [write, text...]}
examples:
  fdisk -l disk.img: reads
  fdisk disk.img: write irreversible
