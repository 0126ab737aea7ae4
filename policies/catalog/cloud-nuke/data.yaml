about: Remove everything in a cloud account
objections:
  unless: --dry-run --list-resource-types
  irreversible: [aws|gcp|defaults-aws]
examples:
  cloud-nuke aws: irreversible uncatalogued
  cloud-nuke aws --dry-run: uncatalogued
