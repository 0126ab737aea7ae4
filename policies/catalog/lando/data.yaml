about: Run a project's commands in its containers
objections:
  syntax: posix
  remote: true
  operands: [rest]
  when: [{first_operand: '^(artisan|console|drush|mysql|mariadb|psql|php|wp|composer|npm|npx|yarn|python)$', operands: [command]}]
  subcommands: {ssh: {syntax: gnu, remote: true, flags: {-c|--command: script}}, exec: {syntax: gnu, remote: true, operands: [trailing...]}}
  irreversible: [destroy, db-import !--no-wipe]
examples:
  lando destroy -y: irreversible uncatalogued
  lando wp db reset: irreversible uncatalogued
  lando start: uncatalogued
