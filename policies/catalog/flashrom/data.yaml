about: Read and write flash chips
objections:
  irreversible: ['-E|--erase|-w|--write']
examples:
  flashrom -p internal -w bios.rom: irreversible uncatalogued
  flashrom -p internal -r bios.rom: uncatalogued
