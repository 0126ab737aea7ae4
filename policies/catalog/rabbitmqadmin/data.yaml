about: Manage RabbitMQ over HTTP
objections:
  irreversible: [purge|delete queue|vhost|stream, queues|vhosts|streams purge|delete]
examples:
  rabbitmqadmin purge queue name=mail: irreversible uncatalogued
  rabbitmqadmin list queues: uncatalogued
