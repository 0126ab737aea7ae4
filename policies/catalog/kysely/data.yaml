about: Migrate databases with Kysely
packages: [kysely-ctl]
objections:
  irreversible: [migrate:rollback --all, migrate rollback --all]
examples:
  kysely migrate:rollback --all: irreversible uncatalogued
  kysely migrate:latest: uncatalogued
