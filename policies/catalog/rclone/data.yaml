about: Copy and mirror files to and from cloud storage
objections:
  unless: -n --dry-run
  irreversible: [purge|delete|deletefile|cleanup|dedupe, sync|bisync ... *:*|.|./ $ !--backup-dir, config delete]
  secret: [config show|dump, reveal]
examples:
  rclone purge remote:backup: irreversible uncatalogued
  rclone sync docs remote:docs: irreversible uncatalogued
  rclone config dump: secret uncatalogued
  rclone sync docs remote:docs --dry-run: uncatalogued
  rclone copy docs remote:docs: uncatalogued
