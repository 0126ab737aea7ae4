about: Migrate databases with golang-migrate
objections:
  syntax: single-dash
  irreversible: [drop, down $]
examples:
  migrate -path db -database postgres:///shop down: irreversible uncatalogued
  migrate -path db drop -f: irreversible uncatalogued
  migrate -path db down 1: uncatalogued
  migrate -path db up: uncatalogued
