about: Manage Civo
objections:
  irreversible: ['... remove|delete|rm|destroy']
  secret: [apikey show]
examples:
  civo kubernetes remove shop: irreversible uncatalogued
  civo kubernetes list: uncatalogued
