about: Run commands with secrets from several stores
objections:
  subcommands: {run: {operands: [trailing...]}}
  irreversible: [delete]
  secret: [env|sh|export]
examples:
  teller env: secret uncatalogued
  teller run -- ls: uncatalogued
