about: Flash Espressif chips
aliases: [esptool.py]
objections:
  irreversible: ['erase?flash|erase?region', 'write?flash -e|--erase-all']
examples:
  esptool.py --chip esp32 erase_flash: irreversible uncatalogued
  esptool flash-id: uncatalogued
