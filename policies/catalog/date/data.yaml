about: Print or set the time
aliases: [gdate]
dash_values: -d -v
stdin: none
switches: --help --version -u|--utc|--universal -R|--rfc-email -j -n --debug --resolution
options: -d|--date -v -I|--iso-8601? --rfc-3339 -z
flags:
  -s|--set: {value: text, effects: [system]}
  -r|--reference: stat
  -f|--file: maybe-path
operands: [text...]
when:
  # An operand that is no +format sets the clock, unless BSD's -j is given, which GNU refuses.
  - {without: -j, operand_not: '^\+', effects: [system]}
  - {with: --file, without: -j, unknown: uncatalogued}
examples:
  date -u +%Y-%m-%d: reads
  date -j -f %s 0 +%F: reads
  date -s 2020-01-01: system
  date 010100002020: system
