about: Query and manage etcd
objections:
  irreversible: [del --prefix|--from-key, del * *, member remove, rm -r|--recursive]
examples:
  etcdctl del --prefix /: irreversible uncatalogued
  etcdctl del lock: uncatalogued
  etcdctl get --prefix /: uncatalogued
