about: Overwrite and remove files on Windows
aliases: [sdelete64]
objections:
  syntax: single-dash
  irreversible: ['* !-c|-z']
examples:
  sdelete -s docs: irreversible uncatalogued
  'sdelete -z d:': uncatalogued
