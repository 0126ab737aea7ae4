about: Manage Scaleway
objections:
  irreversible: ['... delete|terminate']
  secret: [config get secret-key, config dump]
examples:
  scw instance server terminate 123: irreversible uncatalogued
  scw instance server list: uncatalogued
