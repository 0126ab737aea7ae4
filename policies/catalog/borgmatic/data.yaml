about: Run Borg from a configuration
objections:
  unless: -n --dry-run
  irreversible: [delete|repo-delete|rdelete|prune]
examples:
  borgmatic repo-delete: irreversible uncatalogued
  borgmatic list: uncatalogued
