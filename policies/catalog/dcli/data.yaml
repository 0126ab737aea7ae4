about: Use Dashlane
objections:
  secret: [read, password|p|note|n|secret -o=console|-o=json|--output=console|--output=json]
examples:
  dcli read dl://mail/password: secret uncatalogued
  dcli sync: uncatalogued
