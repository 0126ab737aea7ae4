about: Use a KeePass database
objections:
  secret: [show -s|--show-protected|-a=password|--attributes=password|-t|--totp, export]
examples:
  keepassxc-cli show -s vault.db mail: secret uncatalogued
  keepassxc-cli ls vault.db: uncatalogued
