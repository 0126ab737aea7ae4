about: Manage vSphere
objections:
  syntax: single-dash
  irreversible: [vm.destroy|object.destroy|datastore.rm|disk.rm|snapshot.remove|snapshot.revert]
examples:
  govc vm.destroy web: irreversible uncatalogued
  govc vm.info web: uncatalogued
