about: Migrate databases with yoyo
packages: [yoyo-migrations]
objections:
  irreversible: [rollback|reapply -a|--all]
examples:
  yoyo rollback --all: irreversible uncatalogued
  yoyo apply: uncatalogued
