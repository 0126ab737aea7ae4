about: Run a PHP project's commands in its containers
objections:
  syntax: posix
  remote: true
  operands: [rest]
  when: [{first_operand: '^(artisan|console|craft|drush|magento|mysql|mariadb|psql|php|wp|composer|npm|npx|yarn|cake)$', operands: [command]}]
  subcommands: {exec: {aliases: [.], remote: true, options: -s|--service -d|--dir, operands: [shell...]}}
  irreversible: [delete !images -O|--omit-snapshot, stop -R|--remove-data -O|--omit-snapshot, import-db !--no-drop, snapshot restore, push]
examples:
  ddev delete -Oy: irreversible uncatalogued
  ddev drush sql:drop: irreversible uncatalogued
  ddev start: uncatalogued
