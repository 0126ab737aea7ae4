about: Manage Neon databases
aliases: [neon]
objections:
  irreversible: [project*|branch*|database*|db|role* delete, branch* reset|restore]
  secret: [connection-string|cs]
examples:
  neonctl branches reset dev --parent: irreversible uncatalogued
  neonctl connection-string: secret uncatalogued
  neonctl branches list: uncatalogued
