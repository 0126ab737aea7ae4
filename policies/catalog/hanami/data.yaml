about: The Hanami command line
objections:
  irreversible: [db drop|reset]
examples:
  hanami db drop: irreversible uncatalogued
  hanami db migrate: uncatalogued
