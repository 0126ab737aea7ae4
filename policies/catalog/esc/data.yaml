about: Use Pulumi's environments
objections:
  subcommands: {run: {operands: [trailing...]}}
  irreversible: [env rm]
  secret: [open, env open, env get --show-secrets]
examples:
  esc open acme/prod: secret uncatalogued
  esc env ls: uncatalogued
