about: A database with git's commands
objections:
  subcommands: {sql: {dialect: mysql, stdin: sql, flags: {-q|--query: sql, -f|--file: sql-file}}}
  unless: --dry-run
  irreversible: [reset --hard, clean, push -f|--force, branch -D, table rm]
examples:
  dolt reset --hard: irreversible uncatalogued
  dolt status: uncatalogued
