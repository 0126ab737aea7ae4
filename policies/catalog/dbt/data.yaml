about: Transform data in a warehouse
packages: [dbt-core]
objections:
  irreversible: [run|build|seed -f|--full-refresh]
examples:
  dbt run --full-refresh: irreversible uncatalogued
  dbt run: uncatalogued
  dbt compile --full-refresh: uncatalogued
