about: Manage MySQL schemas
objections:
  unless: --dry-run
  irreversible: [push --allow-unsafe]
examples:
  skeema push --allow-unsafe: irreversible uncatalogued
  skeema diff --allow-unsafe: uncatalogued
