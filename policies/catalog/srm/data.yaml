about: Overwrite and remove files
aliases: [wipe]
objections:
  flags: {-r|-R|--recursive: {recursive: true}}
  operands: [delete...]
  irreversible: ['*']
examples:
  srm -r src: delete irreversible delete:src uncatalogued
  srm --help: uncatalogued
