about: The command line of a Symfony application
objections:
  unless: --dry-run --dump-sql
  subcommands: {"dbal:run-sql": {aliases: ["doctrine:query:sql"], operands: [sql]}}
  irreversible:
    - doctrine:database:drop|doctrine:schema:drop|doctrine:schema:update|d:d:d|d:s:d|d:s:u -f|--force
    - doctrine:fixtures:load|d:f:l !--append
    - doctrine:migrations:migrate|d:m:m first|0
    - doctrine:mongodb:schema:drop
  secret: [secrets:list -r|--reveal, secrets:reveal]
examples:
  console doctrine:fixtures:load -n: irreversible uncatalogued
  php bin/console doctrine:database:drop --force: run-project-code irreversible uncatalogued
  console doctrine:schema:drop --dump-sql: uncatalogued
  console doctrine:fixtures:load --append: uncatalogued
