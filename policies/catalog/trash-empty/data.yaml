about: Empty the trash for good
objections:
  unless: --dry-run --version
  irreversible: ['...']
examples:
  trash-empty: irreversible uncatalogued
  trash-empty --dry-run: uncatalogued
