about: Manage Hasura's metadata and migrations
packages: [hasura-cli]
objections:
  unless: --dry-run
  irreversible: [migrate apply --down=all, metadata clear|reset]
examples:
  hasura migrate apply --down all: irreversible uncatalogued
  hasura migrate apply: uncatalogued
