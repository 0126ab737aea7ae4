about: Use the keychain (macOS)
credentials: {add-generic-password: -w, add-internet-password: -w, unlock-keychain: -p, create-keychain: -p, import: -P}
subcommands:
  find-generic-password: &password
    options: -a -c -C -d -D -G -j -l -p -P -r -s -t
    flags:
      -w: {effects: [secret]}
      -g: {effects: [secret]}
    operands: [stat...]
  find-internet-password: *password
  find-identity: {switches: -v, options: -p -s, operands: [stat...]}
  find-certificate: {switches: -a -m -p -Z, options: -c -e, operands: [stat...]}
  list-keychains: &setting {options: -d, flags: {-s: {effects: [system], operands: [text...]}}}
  default-keychain: *setting
  dump-keychain: {effects: [secret], switches: -a -d -r, operands: [stat...]}
  export: {effects: [secret], switches: -p -w, options: -k -t -f -P, flags: {-o: write}}
  delete-*: {effects: [system, irreversible], options: -a -c -l -s -Z, operands: [text...]}
  "*": {effects: [system], switches: -U -A -d, options: -a -l -s -w -p -k -r -T -P, operands: [text...]}
examples:
  security find-identity -v -p codesigning: reads
  security find-generic-password -s app -w: secret
  security add-generic-password -a me -s app -w x: system
