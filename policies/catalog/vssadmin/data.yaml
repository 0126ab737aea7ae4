about: Manage Windows's shadow copies
objections:
  irreversible: [delete shadows]
examples:
  vssadmin delete shadows: irreversible uncatalogued
  vssadmin list shadows: uncatalogued
