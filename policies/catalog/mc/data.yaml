about: Use MinIO and S3
aliases: [mcli]
objections:
  unless: --dry-run --fake
  irreversible: [rm|rb, mirror --remove]
  secret: [alias list|ls|export]
examples:
  mc rb --force store/assets: irreversible uncatalogued
  mc mirror docs store/assets: uncatalogued
