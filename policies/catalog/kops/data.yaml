about: Manage Kubernetes clusters in a cloud
objections:
  irreversible: [delete -y|--yes]
examples:
  kops delete cluster shop --yes: irreversible uncatalogued
  kops delete cluster shop: uncatalogued
