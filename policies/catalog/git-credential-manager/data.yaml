about: Keep git's credentials
aliases: [git-credential-store, git-credential-cache, git-credential-osxkeychain, git-credential-libsecret, git-credential-oauth]
objections:
  secret: [get|fill]
examples:
  git-credential-manager get: secret uncatalogued
  git-credential-manager configure: uncatalogued
