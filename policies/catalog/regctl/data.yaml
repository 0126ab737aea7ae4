about: Manage images in registries
objections:
  irreversible: [tag|manifest|image delete|rm|del|remove]
examples:
  regctl tag delete acme/web:1: irreversible uncatalogued
  regctl tag ls acme/web: uncatalogued
