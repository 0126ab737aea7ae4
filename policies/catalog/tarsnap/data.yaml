about: Back up files online
objections:
  unless: --dry-run
  irreversible: ['--nuke', '-d']
examples:
  tarsnap -d -f monday: irreversible uncatalogued
  tarsnap --list-archives: uncatalogued
