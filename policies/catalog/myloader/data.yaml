about: Restore what mydumper saved
objections:
  irreversible: ['-o|--overwrite-tables|--drop-table|--drop-database']
examples:
  myloader -d dump --overwrite-tables: irreversible uncatalogued
  myloader -d dump: uncatalogued
