about: Use LastPass
objections:
  irreversible: [rm]
  secret: [show !-c|--clip, export]
examples:
  lpass show --password mail: secret uncatalogued
  lpass ls: uncatalogued
