about: Migrate databases with MikroORM
aliases: [mikro-orm-esm]
packages: ["@mikro-orm/cli"]
objections:
  irreversible: [migration:fresh, schema:drop|schema:fresh -r|--run, schema:update -r|--run !--safe, migration:down -t=0|--to=0]
examples:
  mikro-orm schema:fresh --run: irreversible uncatalogued
  mikro-orm schema:drop --dump: uncatalogued
  mikro-orm migration:up: uncatalogued
