about: Lint YAML
tags: [lint]
recursive: follow
switches: -v|--version -h|--help -s|--strict --no-warnings --list-files
options: -f|--format -d|--config-data
flags:
  -c|--config-file: read
operands: [read...]
when:
  - {value: {--config-data: '/|from-file'}, unknown: uncatalogued}
examples:
  yamllint -d relaxed .: reads
