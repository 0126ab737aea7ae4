about: Bring a schema in line with a file
aliases: [mysqldef, sqlite3def, mssqldef]
objections:
  unless: --dry-run --export
  irreversible: ['--enable-drop*']
examples:
  psqldef shop --enable-drop: irreversible uncatalogued
  psqldef shop --enable-drop --dry-run: uncatalogued
