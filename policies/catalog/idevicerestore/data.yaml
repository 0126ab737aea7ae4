about: Restore an iPhone's firmware
objections:
  unless: -n --no-action
  irreversible: ['-e|--erase']
examples:
  idevicerestore --erase --latest: irreversible uncatalogued
  idevicerestore --erase --no-action: uncatalogued
