about: Manage Vultr
objections:
  irreversible: ['... delete|destroy', instance|bare-metal reinstall|restore]
examples:
  vultr-cli instance reinstall 123: irreversible uncatalogued
  vultr-cli instance list: uncatalogued
