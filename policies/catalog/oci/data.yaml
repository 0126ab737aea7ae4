about: Manage Oracle Cloud
objections:
  unless: --dry-run
  irreversible: ['... delete|terminate|bulk-delete*']
  secret: [secrets secret-bundle get*]
examples:
  oci compute instance terminate --instance-id a: irreversible uncatalogued
  oci os object bulk-delete -bn assets --dry-run: uncatalogued
