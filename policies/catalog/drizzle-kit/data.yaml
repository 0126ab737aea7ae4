about: Migrate databases with Drizzle
objections:
  irreversible: [push* --force]
examples:
  drizzle-kit push --force: irreversible uncatalogued
  drizzle-kit push: uncatalogued
  drizzle-kit generate: uncatalogued
