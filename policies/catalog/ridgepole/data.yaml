about: Bring a schema in line with a Schemafile
objections:
  unless: --dry-run
  irreversible: ['-a|--apply --drop-table']
examples:
  ridgepole --apply --drop-table: irreversible uncatalogued
  ridgepole --apply --drop-table --dry-run: uncatalogued
