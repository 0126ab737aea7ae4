about: Migrate databases with TypeORM
aliases: [typeorm-ts-node-commonjs, typeorm-ts-node-esm]
objections:
  options: -d|--dataSource
  subcommands: {query: {operands: [sql]}}
  irreversible: [schema:drop|schema:sync]
examples:
  typeorm -d src/data.ts schema:drop: irreversible uncatalogued
  typeorm query 'DROP TABLE users': run-code irreversible uncatalogued
  typeorm migration:run: uncatalogued
  typeorm schema:log: uncatalogued
