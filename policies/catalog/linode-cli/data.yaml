about: Manage Linode
aliases: [linode, lin]
objections:
  irreversible: ['* delete|rm|*-delete', linodes rebuild|backup-restore, obj rb|del]
  secret: [lke kubeconfig-view, databases *-creds-view]
examples:
  linode-cli linodes rebuild 123: irreversible uncatalogued
  linode-cli linodes list: uncatalogued
