about: Manage Algolia's indices
objections:
  irreversible: [indices|index clear|delete, objects delete]
examples:
  algolia indices clear products: irreversible uncatalogued
  algolia indices list: uncatalogued
