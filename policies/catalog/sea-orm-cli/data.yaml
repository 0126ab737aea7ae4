about: Migrate databases with SeaORM
aliases: [sea]
objections:
  irreversible: [migrate fresh|refresh|reset]
examples:
  sea-orm-cli migrate fresh: irreversible uncatalogued
  sea-orm-cli migrate up: uncatalogued
