about: Migrate databases with Diesel
objections:
  irreversible: [database|db reset|drop, migration revert|redo -a|--all]
examples:
  diesel database reset: irreversible uncatalogued
  diesel migration revert --all: irreversible uncatalogued
  diesel migration run: uncatalogued
