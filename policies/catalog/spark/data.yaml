about: The CodeIgniter command line
objections:
  irreversible: [migrate:refresh, migrate:rollback -b=0]
examples:
  spark migrate:refresh: irreversible uncatalogued
  spark migrate: uncatalogued
