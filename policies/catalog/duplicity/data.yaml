about: Back up files, encrypted
objections:
  unless: --dry-run
  irreversible: [remove-* --force]
examples:
  duplicity remove-older-than 1M --force s3://backup: irreversible uncatalogued
  duplicity remove-older-than 1M s3://backup: uncatalogued
