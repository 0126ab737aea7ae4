about: Use Bitwarden's Secrets Manager
objections:
  subcommands: {run: {options: --project-id --shell, operands: [shell...]}}
  irreversible: [secret|project delete]
  secret: [secret get|list]
examples:
  bws secret list: secret uncatalogued
  bws project list: uncatalogued
