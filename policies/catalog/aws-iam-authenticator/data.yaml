about: Get a token for an EKS cluster
objections:
  secret: [token]
examples:
  aws-iam-authenticator token -i shop: secret uncatalogued
  aws-iam-authenticator version: uncatalogued
