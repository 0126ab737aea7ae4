about: Remove the oldest records of Kafka partitions
objections:
  irreversible: ['--offset-json-file']
examples:
  kafka-delete-records --offset-json-file data.json: irreversible uncatalogued
  kafka-delete-records --help: uncatalogued
