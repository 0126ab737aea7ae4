about: Move or purge MySQL rows
objections:
  unless: --dry-run
  irreversible: ['--purge']
examples:
  pt-archiver --source t=log --purge --where 1=1: irreversible uncatalogued
  pt-archiver --source t=log --purge --dry-run: uncatalogued
