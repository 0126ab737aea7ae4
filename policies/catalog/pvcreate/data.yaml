about: Make a disk a physical volume of LVM
objections:
  unless: -t --test
  irreversible: ['* -f|--force|-y|--yes']
examples:
  pvcreate -ff sdb: irreversible uncatalogued
  pvcreate --test -f sdb: uncatalogued
