about: Manage Kafka topics
objections:
  irreversible: ['--delete']
examples:
  kafka-topics.sh --bootstrap-server db1:9092 --delete --topic orders: irreversible uncatalogued
  kafka-topics --list: uncatalogued
