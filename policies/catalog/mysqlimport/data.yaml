about: Load text files into MySQL
aliases: [mariadb-import]
objections:
  irreversible: ['* -d|--delete']
examples:
  mysqlimport --delete shop orders.txt: irreversible uncatalogued
  mysqlimport shop orders.txt: uncatalogued
