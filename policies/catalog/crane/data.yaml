about: Manage images in registries
aliases: [gcrane]
objections:
  irreversible: [delete]
  secret: [auth get|token]
examples:
  crane delete acme/web:1: irreversible uncatalogued
  crane ls acme/web: uncatalogued
