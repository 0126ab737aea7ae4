about: Set up Kubernetes nodes
objections:
  unless: --dry-run
  irreversible: [reset]
  secret: [token create|list]
examples:
  kubeadm reset -f: irreversible uncatalogued
  kubeadm reset --dry-run: uncatalogued
