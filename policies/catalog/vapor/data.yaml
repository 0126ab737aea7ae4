about: Deploy Laravel with Vapor
objections:
  irreversible: ['*:delete']
examples:
  vapor database:delete shop: irreversible uncatalogued
  vapor env:list: uncatalogued
