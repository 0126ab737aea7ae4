about: Query ZooKeeper
objections:
  syntax: single-dash
  irreversible: [deleteall|rmr]
examples:
  zkCli.sh -server db1:2181 deleteall /app: irreversible uncatalogued
  zkCli.sh ls /: uncatalogued
