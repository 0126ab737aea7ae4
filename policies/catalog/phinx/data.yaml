about: Migrate databases with Phinx
objections:
  unless: --dry-run -x --fake
  irreversible: [rollback -t=0|--target=0]
examples:
  phinx rollback -t 0: irreversible uncatalogued
  phinx migrate: uncatalogued
