about: Migrate databases with Knex
objections:
  irreversible: [migrate:rollback --all]
examples:
  knex migrate:rollback --all: irreversible uncatalogued
  knex migrate:latest: uncatalogued
  knex migrate:rollback: uncatalogued
