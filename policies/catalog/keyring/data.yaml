about: Use the system's keyring from Python
objections:
  irreversible: [del]
  secret: [get]
examples:
  keyring get pypi ada: secret uncatalogued
  keyring --list-backends: uncatalogued
