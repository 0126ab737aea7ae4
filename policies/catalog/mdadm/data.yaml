about: Manage software RAID
objections:
  irreversible: ['--zero-superblock|--create|-C']
examples:
  mdadm --zero-superblock sdb1: irreversible uncatalogued
  mdadm --detail md0: uncatalogued
