about: Deploy sets of Helm releases
objections:
  irreversible: [destroy|delete]
examples:
  helmfile -e prod destroy: irreversible uncatalogued
  helmfile diff: uncatalogued
