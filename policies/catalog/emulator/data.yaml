about: Run an Android virtual device
syntax: single-dash
switches: -list-avds -version
objections:
  syntax: single-dash
  irreversible: ['-wipe-data']
examples:
  emulator -avd pixel -wipe-data: irreversible uncatalogued
  emulator -list-avds: reads
