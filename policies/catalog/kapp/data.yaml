about: Deploy applications to Kubernetes
objections:
  unless: --diff-run
  irreversible: [delete, app-group delete]
examples:
  kapp delete -a shop -y: irreversible uncatalogued
  kapp delete -a shop --diff-run: uncatalogued
