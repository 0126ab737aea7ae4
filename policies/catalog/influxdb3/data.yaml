about: Query and manage InfluxDB 3
objections:
  irreversible: [delete database|table]
  secret: [create token]
examples:
  influxdb3 delete database metrics: irreversible uncatalogued
  influxdb3 show databases: uncatalogued
