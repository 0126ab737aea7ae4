about: Run a project on Kubernetes
objections:
  irreversible: [down --delete-namespaces|--delete-volumes]
examples:
  tilt down --delete-volumes: irreversible uncatalogued
  tilt up: uncatalogued
