about: Manage Rancher Desktop
objections:
  irreversible: [factory-reset, reset --factory|--vm|--k8s]
examples:
  rdctl factory-reset: irreversible uncatalogued
  rdctl list-settings: uncatalogued
