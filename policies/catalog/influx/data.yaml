about: Query and manage InfluxDB
credentials: {"": -t}
objections:
  syntax: single-dash
  flags: {-execute: sql}
  irreversible: [delete, bucket|org delete, restore --full]
  secret: [auth list|ls|find|create]
examples:
  influx bucket delete -n metrics: irreversible uncatalogued
  influx bucket list: uncatalogued
