about: Lint Nix
switches: -V|--version
shared:
  switches: -h|--help -u|--unrestricted
  options: -i|--ignore -o|--format
  flags:
    -c|--config: read
subcommands:
  check: {tags: [lint], recursive: true, operands: [read], default_operand: .}
  fix: {tags: [format], flags: {-d|--dry-run: {operands: [read]}}, operands: [edit], default_operand: .}
  explain: {aliases: [list], operands: [name]}
examples:
  statix check: reads
  statix fix src: write tag:format
