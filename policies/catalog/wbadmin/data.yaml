about: Manage Windows's backups
objections:
  irreversible: [delete]
examples:
  wbadmin delete catalog: irreversible uncatalogued
  wbadmin get versions: uncatalogued
