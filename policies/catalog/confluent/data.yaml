about: Manage Confluent Cloud and Platform
objections:
  irreversible: ['... delete', local destroy]
  secret: [api-key create]
examples:
  confluent kafka topic delete orders: irreversible uncatalogued
  confluent kafka topic list: uncatalogued
