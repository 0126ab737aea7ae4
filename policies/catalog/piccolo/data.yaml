about: The Piccolo ORM command line
objections:
  unless: --preview
  irreversible: [migrations backwards ... all, migrations backwards --migration_id=all]
examples:
  piccolo migrations backwards all: irreversible uncatalogued
  piccolo migrations forwards all: uncatalogued
