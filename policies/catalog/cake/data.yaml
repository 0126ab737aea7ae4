about: The CakePHP command line
objections:
  unless: --dry-run -x --fake
  irreversible: [migrations rollback -t=0|--target=0]
examples:
  cake migrations rollback -t 0: irreversible uncatalogued
  cake migrations migrate: uncatalogued
