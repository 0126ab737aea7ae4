about: Use Backblaze B2
objections:
  unless: --dry-run --dryRun
  irreversible: [rm|delete-bucket|delete-file-version, bucket delete, sync --delete]
  secret: [account get, get-account-info, key create, create-key]
examples:
  b2 sync --delete docs b2://assets: irreversible uncatalogued
  b2 sync docs b2://assets: uncatalogued
