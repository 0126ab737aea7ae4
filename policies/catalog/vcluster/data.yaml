about: Manage virtual clusters
objections:
  irreversible: [delete]
examples:
  vcluster delete dev: irreversible uncatalogued
  vcluster list: uncatalogued
