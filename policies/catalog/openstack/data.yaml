about: Manage OpenStack
objections:
  unless: --dry-run
  irreversible: ['... delete', server rebuild, project purge|cleanup]
  secret: [token issue]
examples:
  openstack volume delete data: irreversible uncatalogued
  openstack server list: uncatalogued
