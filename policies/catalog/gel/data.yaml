about: Manage Gel databases
aliases: [edgedb]
objections:
  irreversible: [instance destroy, branch|database drop|wipe, project unlink -D|--destroy-server-instance]
examples:
  gel branch wipe main: irreversible uncatalogued
  gel migrate: uncatalogued
