about: Migrate databases with Flyway
objections:
  syntax: single-dash
  irreversible: ['... clean']
examples:
  flyway -url=jdbc:h2:mem:x clean migrate: irreversible uncatalogued
  flyway migrate: uncatalogued
