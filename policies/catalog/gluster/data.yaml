about: Manage GlusterFS
objections:
  irreversible: [volume|snapshot delete, snapshot restore]
examples:
  gluster volume delete data: irreversible uncatalogued
  gluster volume info: uncatalogued
