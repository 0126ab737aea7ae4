about: Run code on Modal
objections:
  irreversible: [volume|nfs rm, volume|nfs|secret|dict|queue|environment delete, dict|queue clear]
examples:
  modal volume delete models: irreversible uncatalogued
  modal volume list: uncatalogued
