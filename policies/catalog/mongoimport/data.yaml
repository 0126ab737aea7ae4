about: Load files into MongoDB
objections:
  irreversible: ['--drop', '--mode=delete']
examples:
  mongoimport --drop -c users data.json: irreversible uncatalogued
  mongoimport -c users data.json: uncatalogued
