about: The Flask command line
objections:
  unless: --sql
  irreversible: [db downgrade base, db drop|reset, drop-db|reset-db]
examples:
  flask --app web db downgrade base: irreversible uncatalogued
  flask db upgrade: uncatalogued
