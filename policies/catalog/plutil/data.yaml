about: Check, print and edit property lists (macOS)
syntax: single-dash
switches: -lint -p -s -r -n -help
options: -expect
flags:
  -o: write
  -convert: text
  -extract: {value: [text, text]}
  -e: {value: text, unknown: uncatalogued}
  -remove: {value: text, operands: [edit...]}
  -insert: &set {value: [text, text, text], operands: [edit...]}
  -replace: *set
operands: [read...]
when:
  - {with: -convert -extract, without: -o, operands: [edit...]}
examples:
  plutil -p data.json: reads
  plutil -convert xml1 data.json: write write:data.json
  plutil -convert xml1 -o out.plist data.json: write write:out.plist
