about: Query and manage NATS
objections:
  irreversible: [stream|str|s purge|rm|delete|del, kv purge, kv|object|obj del|rm * $]
examples:
  nats stream purge ORDERS -f: irreversible uncatalogued
  nats kv del settings colour: uncatalogued
  nats stream ls: uncatalogued
