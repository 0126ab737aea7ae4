about: Manage Cloud Foundry
objections:
  irreversible: [delete|d|ds|delete-*|purge-service-*]
  secret: [oauth-token|env|service-key|ssh-code]
examples:
  cf delete-service db -f: irreversible uncatalogued
  cf apps: uncatalogued
