about: Keep AWS credentials, and run commands with them
objections:
  subcommands: {exec: {options: -d|--duration -t|--mfa-token --region, operands: [text, command]}}
  irreversible: [remove|rm !-s|--sessions-only]
  secret: [export, exec -j|--json, login -s|--stdout]
examples:
  aws-vault exec prod -- dropdb shop: remote-write irreversible uncatalogued
  aws-vault export prod: secret uncatalogued
  aws-vault list: uncatalogued
