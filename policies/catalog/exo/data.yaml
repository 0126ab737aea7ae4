about: Manage Exoscale
objections:
  irreversible: ['... delete|rm', storage rb|purge, compute instance reset]
examples:
  exo compute instance reset web: irreversible uncatalogued
  exo compute instance list: uncatalogued
