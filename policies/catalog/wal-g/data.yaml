about: Back up and restore databases
objections:
  irreversible: [delete --confirm]
examples:
  wal-g delete everything FORCE --confirm: irreversible uncatalogued
  wal-g delete retain 3: uncatalogued
