about: Encrypt and decrypt Ansible's data
shared:
  switches: -h|--help --ask-vault-pass
  options: --vault-id -n|--name
  flags: {--vault-password-file: stat, --output: write}
effects: [run-project-code]
subcommands:
  view: {effects: [run-project-code, secret], operands: [read...]}
  decrypt: {effects: [run-project-code, secret], operands: [edit...]}
  encrypt: &edit {operands: [edit...]}
  edit: *edit
  rekey: *edit
  create: {operands: [write]}
  encrypt_string: {operands: [text...]}
examples:
  ansible-vault view vars.yml: run-project-code secret
  ansible-vault encrypt vars.yml: write run-project-code
