about: The Payload CMS command line
objections:
  irreversible: [migrate:fresh|migrate:reset|migrate:refresh]
examples:
  payload migrate:fresh: irreversible uncatalogued
  payload migrate:status: uncatalogued
