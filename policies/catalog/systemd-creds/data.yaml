about: Encrypt and decrypt the credentials of services
objections:
  secret: [cat, decrypt * $, decrypt * ... - $]
examples:
  systemd-creds cat db: secret uncatalogued
  systemd-creds list: uncatalogued
