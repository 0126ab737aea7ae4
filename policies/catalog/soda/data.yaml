about: Manage databases with Buffalo's Pop
objections:
  irreversible: [drop|reset, migrate reset]
examples:
  soda drop -e development: irreversible uncatalogued
  soda migrate up: uncatalogued
