about: Manage Upsun projects
aliases: [platform]
objections:
  subcommands: {"db:sql": {aliases: [sql], stdin: sql, options: -p -e -r -A, operands: [sql]}}
  irreversible: ['*:delete', backup:restore, environment:synchronize|sync ... data]
  secret: [auth:token]
examples:
  upsun environment:delete staging: irreversible uncatalogued
  upsun environment:list: uncatalogued
