about: List or erase a device's signatures
switches: --help --version -f|--force -q|--quiet -J|--json -p|--parsable -n|--no-act -a|--all
options: -t|--types -O|--output -o|--offset
operands: [stat...]
when:
  - {with: --all --offset, without: --no-act, effects: [write], tags: [wipes-disk], operands: [write...]}
  # It opens the device for writing all the same.
  - {with: --all --offset, and_with: --no-act, unknown: uncatalogued}
examples:
  wipefs disk.img: reads
  wipefs -a disk.img: write tag:wipes-disk
