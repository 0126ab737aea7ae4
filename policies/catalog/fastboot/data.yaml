about: Flash Android devices
objections:
  irreversible: [erase|format|format:*|flash|flashall|update, '-w', flashing|oem unlock|lock]
examples:
  fastboot erase userdata: irreversible uncatalogued
  fastboot -w: irreversible uncatalogued
  fastboot devices: uncatalogued
