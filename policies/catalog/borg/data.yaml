about: Back up files
objections:
  unless: -n --dry-run
  irreversible: [delete !--cache-only, prune|repo-delete|rdelete]
  secret: [key export * $]
examples:
  borg prune --keep-daily 1 backup: irreversible uncatalogued
  borg prune -n --keep-daily 1 backup: uncatalogued
