about: Describe ELF files
switches: -a|--all -h|--file-header -l|--program-headers|--segments -S|--section-headers|--sections -e|--headers -s|--syms|--symbols --dyn-syms
  -n|--notes -r|--relocs -d|--dynamic -V|--version-info -A|--arch-specific -g|--section-groups -W|--wide -H|--help -v|--version
options: -x|--hex-dump -p|--string-dump -C|--demangle? -w|--debug-dump?
operands: [read...]
when:
  # @file is read for more flags.
  - {operand: '^@', unknown: hidden-code}
  - {value: {--hex-dump: '^@'}, unknown: hidden-code}
  - {value: {--string-dump: '^@'}, unknown: hidden-code}
examples:
  readelf -Wd app: reads read:app
  readelf @app.log: hidden-code uncatalogued
