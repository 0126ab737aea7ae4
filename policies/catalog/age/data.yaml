about: Encrypt and decrypt files
aliases: [rage]
switches: -e|--encrypt -a|--armor -p|--passphrase -h|--help --version
options: -r|--recipient
flags:
  -d|--decrypt: {effects: [secret]}
  -i|--identity: stat
  -R|--recipients-file: read
  -o|--output: {value: write, clears: [secret]}
operands: [read]
when:
  # A recipient or identity can name a plugin.
  - {with: --recipient --recipients-file --identity --passphrase, effects: [run-code]}
examples:
  age -r age1abc -o out.age README.md: write run-code
  age -d -i key.txt out.age: run-code secret
