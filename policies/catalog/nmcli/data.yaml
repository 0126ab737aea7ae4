about: Manage NetworkManager
objections:
  secret: ['-s|--show-secrets', d* w* show-password]
examples:
  nmcli device wifi show-password: secret uncatalogued
  nmcli device status: uncatalogued
