about: Build for and deploy to Kubernetes
objections:
  unless: --dry-run
  irreversible: [delete]
examples:
  skaffold delete: irreversible uncatalogued
  skaffold delete --dry-run: uncatalogued
