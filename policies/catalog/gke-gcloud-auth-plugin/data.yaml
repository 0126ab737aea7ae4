about: Get a token for a GKE cluster
objections:
  unless: --version
  secret: ['$']
examples:
  gke-gcloud-auth-plugin: secret uncatalogued
  gke-gcloud-auth-plugin --version: uncatalogued
