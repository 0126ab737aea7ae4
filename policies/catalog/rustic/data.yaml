about: Back up files in restic's format
objections:
  unless: -n --dry-run
  irreversible: [forget, restore --delete]
examples:
  rustic forget --keep-last 1: irreversible uncatalogued
  rustic forget --dry-run: uncatalogued
