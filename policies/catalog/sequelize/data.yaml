about: Migrate databases with Sequelize
aliases: [sequelize-cli]
objections:
  irreversible: [db:drop|db:migrate:undo:all|db:seed:undo:all]
examples:
  sequelize db:drop: irreversible uncatalogued
  sequelize-cli --env test db:migrate:undo:all: irreversible uncatalogued
  sequelize db:migrate: uncatalogued
