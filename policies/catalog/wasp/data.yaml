about: The Wasp command line
objections:
  irreversible: [db reset]
examples:
  wasp db reset: irreversible uncatalogued
  wasp db migrate-dev: uncatalogued
