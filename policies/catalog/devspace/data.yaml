about: Develop on Kubernetes
objections:
  irreversible: [purge]
examples:
  devspace purge: irreversible uncatalogued
  devspace dev: uncatalogued
