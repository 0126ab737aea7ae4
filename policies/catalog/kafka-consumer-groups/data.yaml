about: Manage Kafka's consumer groups
objections:
  irreversible: ['--delete|--delete-offsets', '--reset-offsets --execute']
examples:
  kafka-consumer-groups --group a --reset-offsets --to-latest --execute: irreversible uncatalogued
  kafka-consumer-groups --group a --reset-offsets --dry-run: uncatalogued
