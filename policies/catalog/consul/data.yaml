about: Query and manage Consul
objections:
  syntax: single-dash
  irreversible: [kv delete -recurse, snapshot restore, acl * delete]
  secret: [acl bootstrap, acl token create|read|list]
examples:
  consul kv delete -recurse app/: irreversible uncatalogued
  consul kv get app/port: uncatalogued
