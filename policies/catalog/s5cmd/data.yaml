about: Use S3, in parallel
objections:
  unless: --dry-run
  irreversible: [rm|rb, sync --delete]
examples:
  s5cmd rm 's3://assets/*': irreversible uncatalogued
  s5cmd --dry-run rm 's3://assets/*': uncatalogued
