about: The Doctrine command lines
aliases: [doctrine-migrations]
objections:
  unless: --dry-run --dump-sql
  irreversible: [orm:schema-tool:drop|orm:schema-tool:update -f|--force, migrate|migrations:migrate first|0]
examples:
  doctrine orm:schema-tool:drop --force: irreversible uncatalogued
  doctrine orm:schema-tool:drop --dump-sql: uncatalogued
