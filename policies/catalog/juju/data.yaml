about: Manage Juju's models
objections:
  unless: --dry-run
  irreversible: [destroy-*|kill-controller|remove-application|remove-storage|remove-machine|remove-unit]
examples:
  juju destroy-model shop --destroy-storage: irreversible uncatalogued
  juju status: uncatalogued
