about: Keep Docker's credentials
aliases: [docker-credential-desktop, docker-credential-osxkeychain, docker-credential-secretservice, docker-credential-wincred]
objections:
  secret: [get]
examples:
  docker-credential-pass get: secret uncatalogued
  docker-credential-pass list: uncatalogued
