about: Set a disk's parameters
objections:
  irreversible: ['--security-erase*|--trim-sector-ranges*|--write-sector|--make-bad-sector']
examples:
  hdparm --security-erase p sdb: irreversible uncatalogued
  hdparm -I sdb: uncatalogued
