about: Get AWS credentials
objections:
  secret: [credential-process]
examples:
  granted credential-process --profile prod: secret uncatalogued
  granted settings: uncatalogued
