about: Remove LVM's volumes
aliases: [vgremove, pvremove]
objections:
  unless: -t --test
  irreversible: ['*']
examples:
  lvremove -f vg0/data: irreversible uncatalogued
  lvremove --test vg0/data: uncatalogued
