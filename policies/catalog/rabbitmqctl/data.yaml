about: Manage a RabbitMQ node
objections:
  irreversible: [reset|force_reset|purge_queue|delete_queue|delete_vhost]
examples:
  rabbitmqctl purge_queue mail: irreversible uncatalogued
  rabbitmqctl list_queues: uncatalogued
