about: List or erase a device's signatures
switches: --help --version -f|--force -q|--quiet -J|--json -p|--parsable -n|--no-act -a|--all
options: -t|--types -O|--output -o|--offset
operands: [stat...]
when:
  - {with: --all --offset, without: --no-act, effects: [write], tags: [wipes-disk], operands: [write...]}
examples:
  wipefs disk.img: reads
  wipefs -a disk.img: write tag:wipes-disk
