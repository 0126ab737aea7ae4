about: Deploy with the Azure Developer CLI
objections:
  irreversible: [down]
  secret: [auth token, env get-values]
examples:
  azd down --force --purge: irreversible uncatalogued
  azd show: uncatalogued
