about: Encrypt and decrypt files of secrets
switches: -v|--version
shared:
  switches: -h|--help --verbose
  options: --input-type --output-type --extract -a|--age -k|--kms -p|--pgp --encrypted-regex --filename-override
  flags:
    --config: read
    --output: {value: write, clears: [secret]}
    -i|--in-place: {operands: [edit], clears: [secret]}
flags:
  -d|--decrypt: {effects: [secret]}
  -e|--encrypt: {}
  -r|--rotate: {}
operands: [read]
when:
  # With no mode it opens the plain text in an editor.
  - {without: --decrypt --encrypt --rotate, min_operands: 1, operands: [edit], effects: [run-code]}
  - {with: --encrypt --rotate, effects: [remote-read], unknown: uncatalogued}
subcommands:
  decrypt: {effects: [secret], operands: [read]}
  encrypt: &keys {effects: [remote-read], unknown: uncatalogued, operands: [read]}
  rotate: *keys
  filestatus: {operands: [read]}
  edit: {effects: [run-code], operands: [edit]}
  set: {operands: [edit, text, text], effects: [remote-write]}
  updatekeys: {switches: -y|--yes, operands: [edit...], effects: [remote-write]}
  exec-env: {effects: [run-code], operands: [stat, script]}
  exec-file: {effects: [run-code], operands: [stat, script]}
examples:
  sops -d data.json: secret
  sops decrypt data.json: secret
  sops filestatus data.json: reads
  sops exec-env data.json ls: run-code
  sops -d --output /dev/stdout data.json: uncatalogued
