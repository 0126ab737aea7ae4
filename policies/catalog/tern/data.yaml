about: Migrate PostgreSQL with tern
objections:
  irreversible: [migrate -d=0|--destination=0]
examples:
  tern migrate --destination 0: irreversible uncatalogued
  tern migrate: uncatalogued
