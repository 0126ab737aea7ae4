about: The Buffalo command line
objections:
  irreversible: [pop|db drop|reset, pop|db migrate reset]
examples:
  buffalo pop reset: irreversible uncatalogued
  buffalo pop migrate: uncatalogued
