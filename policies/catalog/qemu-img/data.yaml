about: Manage disk images
objections:
  irreversible: [resize --shrink, snapshot -a|-d]
examples:
  qemu-img resize --shrink disk.qcow2 1G: irreversible uncatalogued
  qemu-img info disk.qcow2: uncatalogued
