about: Use CyberArk Conjur
objections:
  secret: [variable get]
examples:
  conjur variable get -i db: secret uncatalogued
  conjur list: uncatalogued
