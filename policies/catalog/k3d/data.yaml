about: Run k3s clusters in Docker
objections:
  irreversible: [cluster|node|registry delete|del|rm]
examples:
  k3d cluster delete dev: irreversible uncatalogued
  k3d cluster list: uncatalogued
