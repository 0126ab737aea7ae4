about: Back up files as reverse increments
objections:
  irreversible: [remove increments, '--remove-older-than']
examples:
  rdiff-backup remove increments --older-than 1W backup: irreversible uncatalogued
  rdiff-backup list increments backup: uncatalogued
