about: Manage Turso databases
objections:
  subcommands: {db: {subcommands: {shell: {dialect: sqlite, stdin: sql, operands: [text, sql]}}}}
  irreversible: [db|group|org destroy, db|group tokens invalidate]
  secret: [auth token, db|group tokens create, auth api-tokens mint]
examples:
  turso db destroy shop -y: irreversible uncatalogued
  turso db shell shop 'DROP TABLE orders': run-code irreversible uncatalogued
  turso db list: uncatalogued
