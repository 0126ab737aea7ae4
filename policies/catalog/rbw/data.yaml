about: Use Bitwarden
objections:
  irreversible: [remove|rm]
  secret: [get|code !-c|--clipboard]
examples:
  rbw get mail: secret uncatalogued
  rbw list: uncatalogued
