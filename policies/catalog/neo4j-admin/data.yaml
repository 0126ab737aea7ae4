about: Manage Neo4j's files
objections:
  irreversible: [database load|restore|import --overwrite-destination, load --force]
examples:
  neo4j-admin database load neo4j --overwrite-destination=true: irreversible uncatalogued
  neo4j-admin database dump neo4j: uncatalogued
