about: Migrate databases with Liquibase
objections:
  irreversible: [drop-all|dropAll]
examples:
  liquibase drop-all --force: irreversible uncatalogued
  liquibase update: uncatalogued
