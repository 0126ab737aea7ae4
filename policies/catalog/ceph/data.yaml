about: Manage a Ceph cluster
objections:
  irreversible: [osd pool delete|rm, osd purge|destroy, fs rm, fs volume|subvolume rm]
  secret: [auth get|get-key|print-key|ls|list|export|get-or-create*]
examples:
  ceph osd pool delete data data --yes-i-really-really-mean-it: irreversible uncatalogued
  ceph osd pool ls: uncatalogued
