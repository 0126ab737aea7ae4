about: Manage Temporal
objections:
  irreversible: [workflow delete, operator namespace delete]
examples:
  temporal operator namespace delete -n shop: irreversible uncatalogued
  temporal workflow list: uncatalogued
