about: Query and manage Bigtable
objections:
  syntax: single-dash
  irreversible: [deletetable|deleteallrows|deletefamily|deleteinstance|deletecluster]
examples:
  cbt deleteallrows events: irreversible uncatalogued
  cbt ls: uncatalogued
