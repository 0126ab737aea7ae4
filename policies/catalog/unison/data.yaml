about: Synchronise two directories
objections:
  syntax: single-dash
  irreversible: ['-force -batch|-silent !-nodeletion']
examples:
  unison docs backup -force docs -batch: irreversible uncatalogued
  unison docs backup: uncatalogued
