about: Use KDE's wallet
objections:
  secret: ['-r|--read-password']
examples:
  kwallet-query -r mail kdewallet: secret uncatalogued
  kwallet-query -l kdewallet: uncatalogued
