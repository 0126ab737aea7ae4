about: Run an Android virtual device
objections:
  syntax: single-dash
  irreversible: ['-wipe-data']
examples:
  emulator -avd pixel -wipe-data: irreversible uncatalogued
  emulator -list-avds: uncatalogued
