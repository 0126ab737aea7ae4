about: Get a token for a cluster
aliases: [kubectl-oidc_login]
objections:
  secret: [get-token]
examples:
  kubelogin get-token --server-id a: secret uncatalogued
  kubelogin convert-kubeconfig: uncatalogued
