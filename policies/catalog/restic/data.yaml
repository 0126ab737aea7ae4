about: Back up files
objections:
  unless: -n --dry-run
  irreversible: [forget, restore --delete, rewrite --forget, key remove]
  secret: [cat masterkey]
examples:
  restic -r backup forget --keep-last 1 --prune: irreversible uncatalogued
  restic forget --keep-last 1 --dry-run: uncatalogued
  restic snapshots: uncatalogued
