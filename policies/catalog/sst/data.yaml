about: Deploy with SST
objections:
  subcommands: {shell: {options: --stage --target, operands: [command]}}
  irreversible: [remove, secret remove]
  secret: [secret list]
examples:
  sst remove --stage production: irreversible uncatalogued
  sst diff: uncatalogued
