about: Use the desktop's keyring
credentials: {store: stdin}
subcommands:
  lookup: {effects: [secret], operands: [text...]}
  search: {effects: [secret], switches: --all --unlock, operands: [text...]}
  store: {effects: [system], options: --label, operands: [text...]}
  clear: {effects: [system, irreversible], operands: [text...]}
examples:
  secret-tool lookup service github: secret
