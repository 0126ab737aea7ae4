about: Migrate databases with Tortoise ORM
objections:
  irreversible: [downgrade -v=0|--version=0]
examples:
  aerich downgrade -v 0: irreversible uncatalogued
  aerich upgrade: uncatalogued
