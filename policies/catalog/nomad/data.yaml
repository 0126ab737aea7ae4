about: Manage Nomad
objections:
  syntax: single-dash
  irreversible: [job stop -purge, stop -purge, volume|namespace delete, var purge]
  secret: [acl bootstrap, acl token create|self|info, var get]
examples:
  nomad job stop -purge web: irreversible uncatalogued
  nomad job status web: uncatalogued
