about: Manage Koyeb
objections:
  irreversible: ['* delete']
  secret: [secret* reveal]
examples:
  koyeb databases delete shop: irreversible uncatalogued
  koyeb apps list: uncatalogued
