about: Get a cloud registry's credentials for Docker
aliases: [docker-credential-gcloud, docker-credential-gcr, docker-credential-acr-env]
objections:
  secret: [get]
examples:
  docker-credential-gcloud get: secret uncatalogued
  docker-credential-gcr version: uncatalogued
