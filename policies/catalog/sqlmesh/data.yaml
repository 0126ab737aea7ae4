about: Transform data in a warehouse with SQLMesh
objections:
  irreversible: [destroy|invalidate]
examples:
  sqlmesh destroy: irreversible uncatalogued
  sqlmesh plan dev: uncatalogued
