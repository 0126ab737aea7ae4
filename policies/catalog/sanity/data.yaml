about: Manage Sanity's content
packages: ["@sanity/cli"]
objections:
  irreversible: [dataset* delete, dataset* import --replace]
  secret: [debug --secrets]
examples:
  sanity dataset delete production: irreversible uncatalogued
  sanity dataset list: uncatalogued
