about: Migrate schemas with Atlas, or manage MongoDB Atlas, whose program has the same name
objections:
  unless: --dry-run
  irreversible: [schema clean, schema apply --auto-approve, '... delete|rm']
examples:
  atlas schema clean --url sqlite://app.db: irreversible uncatalogued
  atlas clusters delete shop: irreversible uncatalogued
  atlas schema apply --dry-run: uncatalogued
  atlas migrate apply: uncatalogued
