about: Manage PlanetScale databases
objections:
  subcommands: {shell: {dialect: mysql, stdin: sql}}
  irreversible: [database|db|branch|backup|keyspace delete|rm, database|db restore-dump --overwrite-tables]
  secret: [password|service-token create]
examples:
  pscale database delete shop --force: irreversible uncatalogued
  pscale branch list shop: uncatalogued
