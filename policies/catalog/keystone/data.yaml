about: The Keystone command line
objections:
  irreversible: [dev --reset-db, prisma migrate reset]
examples:
  keystone dev --reset-db: irreversible uncatalogued
  keystone dev: uncatalogued
