about: Manage Redpanda
objections:
  irreversible: [topic delete|trim-prefix|trim, group delete, container purge]
examples:
  rpk topic delete orders: irreversible uncatalogued
  rpk topic list: uncatalogued
