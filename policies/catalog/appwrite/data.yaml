about: Manage Appwrite
packages: [appwrite-cli]
objections:
  irreversible: ['* delete*']
examples:
  appwrite databases delete --database-id shop: irreversible uncatalogued
  appwrite databases list: uncatalogued
