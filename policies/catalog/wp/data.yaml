about: Manage WordPress
aliases: [wp-cli]
objections:
  subcommands: {db: {dialect: mysql, subcommands: {query: {stdin: sql, operands: [sql]}, import: {operands: [sql-file]}}}}
  unless: --dry-run
  irreversible: [db drop|reset|clean, site empty|delete, user delete, post|comment delete --force]
  secret: [config get *PASSWORD|*_KEY|*_SALT, config list]
examples:
  wp db reset --yes: irreversible uncatalogued
  wp db query 'TRUNCATE wp_posts': run-code irreversible uncatalogued
  wp db export: uncatalogued
  wp post delete 7: uncatalogued
