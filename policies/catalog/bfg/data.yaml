about: Remove files from a repository's history
objections:
  irreversible: ['-D|-b|-B|-rt|--delete-*|--strip-*|--replace-text']
examples:
  bfg --delete-files notes.txt: irreversible uncatalogued
  bfg --version: uncatalogued
