about: Manage Databricks
objections:
  irreversible: [bundle destroy, fs rm, '* delete|permanent-delete|delete-scope']
  secret: [auth token, secrets get-secret, tokens create]
examples:
  databricks bundle destroy: irreversible uncatalogued
  databricks bundle validate: uncatalogued
