about: Use S3
objections:
  unless: -n --dry-run
  irreversible: [del|rm|rb, sync --delete-removed]
  secret: ['--dump-config']
examples:
  s3cmd del --recursive s3://assets: irreversible uncatalogued
  s3cmd sync -n --delete-removed docs s3://assets: uncatalogued
