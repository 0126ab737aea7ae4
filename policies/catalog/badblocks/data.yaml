about: Search a disk for bad blocks
objections:
  irreversible: ['* -w']
examples:
  badblocks -wsv sdb: irreversible uncatalogued
  badblocks -sv sdb: uncatalogued
