about: Show and change extended attributes (macOS)
stdin: none
switches: -l -s -v -x -h|--help
options: -p
flags:
  -r: {recursive: true}
  -c: {operands: [write...]}
  -d: {value: text, operands: [write...]}
  -w: {value: [text, text], operands: [write...]}
operands: [read...]
examples:
  xattr -l README.md: reads
  xattr -d com.apple.quarantine README.md: write
