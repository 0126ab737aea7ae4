about: Keep secrets in AWS, and run commands with them
objections:
  subcommands: {exec: {operands: [trailing...]}}
  irreversible: [delete]
  secret: [read|env, export !-o|--output-file, list -e|--expand]
examples:
  chamber read web db_password: secret uncatalogued
  chamber exec web -- dropdb shop: remote-write irreversible uncatalogued
  chamber list web: uncatalogued
