about: Use Akeyless
objections:
  irreversible: [delete-item*]
  secret: [get-secret-value|get-dynamic-secret-value|get-rotated-secret-value]
examples:
  akeyless get-secret-value --name db: secret uncatalogued
  akeyless list-items: uncatalogued
