about: Lint YAML
tags: [lint]
recursive: follow
switches: -v|--version -h|--help -s|--strict --no-warnings --list-files
options: -f|--format -d|--config-data
flags:
  -c|--config-file: read
operands: [read...]
when:
  - {value_not: {--config-data: '^(relaxed|default|\{(extends: (relaxed|default), )?rules: \{[\w :,{}-]*\})$'}, unknown: uncatalogued}
  - {value: {--config-data: 'from-file|rules.*extends'}, unknown: uncatalogued}
examples:
  yamllint -d relaxed .: reads
