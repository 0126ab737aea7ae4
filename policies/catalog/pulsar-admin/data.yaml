about: Manage Pulsar
objections:
  irreversible: [topics|namespaces|tenants delete|delete-partitioned-topic|truncate|clear-backlog]
examples:
  pulsar-admin topics delete orders: irreversible uncatalogued
  pulsar-admin topics list public/default: uncatalogued
