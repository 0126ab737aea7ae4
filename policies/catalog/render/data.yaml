about: Manage Render
objections:
  subcommands: {psql: {dialect: postgres, flags: {-c|--command: sql}}}
  irreversible: ['* delete']
examples:
  render psql shop -c 'DROP TABLE orders': run-code irreversible uncatalogued
  render services: uncatalogued
