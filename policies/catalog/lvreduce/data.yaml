about: Shrink a logical volume
objections:
  unless: -t --test
  irreversible: ['*']
examples:
  lvreduce -L 1G vg0/data: irreversible uncatalogued
  lvreduce --test -L 1G vg0/data: uncatalogued
