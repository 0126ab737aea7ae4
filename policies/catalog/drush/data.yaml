about: Manage Drupal
objections:
  subcommands: {"sql:query": {aliases: [sql-query, sqlq], dialect: mysql, flags: {--file: sql-file}, operands: [sql]}}
  unless: --simulate
  irreversible:
    - sql:drop|sql-drop|sql:create|sql-create|sql:sync|sql-sync|sql:sanitize|sql-sanitize|sqlsan|site:install|site-install|si
    - '@* sql:drop|sql-drop|site:install|si'
    - entity:delete|edel
examples:
  drush sql:drop -y: irreversible uncatalogued
  drush @live site:install: irreversible uncatalogued
  drush cache:rebuild: uncatalogued
