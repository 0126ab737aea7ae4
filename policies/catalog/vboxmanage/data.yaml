about: Manage VirtualBox's machines
objections:
  irreversible: [unregistervm|closemedium --delete*, snapshot * delete|restore|restorecurrent]
examples:
  VBoxManage unregistervm web --delete: irreversible uncatalogued
  VBoxManage list vms: uncatalogued
