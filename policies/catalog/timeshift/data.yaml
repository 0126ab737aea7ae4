about: Take and restore snapshots of the system
objections:
  irreversible: ['--delete|--delete-all|--restore']
examples:
  timeshift --delete-all: irreversible uncatalogued
  timeshift --list: uncatalogued
