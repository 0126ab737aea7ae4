about: Manage Argo's workflows
objections:
  unless: --dry-run
  irreversible: [delete, archive|cron|template delete]
  secret: [auth token]
examples:
  argo delete --all: irreversible uncatalogued
  argo list: uncatalogued
