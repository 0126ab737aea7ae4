about: Tell the type of files
literal_paths: true
switches: >-
  --help -v|--version -b|--brief -i|--mime -I --mime-type --mime-encoding --extension -L|--dereference -h|--no-dereference
  -k|--keep-going -N|--no-pad -0|--print0 -r|--raw -E
options: -F|--separator -e|--exclude
flags:
  -m|--magic-file: {value: read, unknown: uncatalogued}
  -C|--compile: {effects: [write]}
operands: [read...]
examples:
  file -b README.md: reads read:README.md
  file -C -m magic: write uncatalogued
