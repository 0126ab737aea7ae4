about: Check and make code signatures (macOS)
stdin: none
switches: -d|--display -v|--verify --deep --strict -f|--force
options: --verbose? -o|--options --timestamp? -i|--identifier
flags:
  -s|--sign: {value: text, operands: [edit...]}
  --remove-signature: {operands: [edit...]}
  --entitlements: write
operands: [read...]
examples:
  codesign -dv README.md: reads
  codesign -f -s - README.md: write
