about: Migrate databases with goose
objections:
  syntax: single-dash
  irreversible: ['... reset $', '... down-to 0']
examples:
  goose -dir db postgres dbname=shop reset: irreversible uncatalogued
  goose down-to 0: irreversible uncatalogued
  goose up: uncatalogued
  goose create reset sql: uncatalogued
