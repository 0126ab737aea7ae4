about: The Craft CMS command line
objections:
  irreversible: [db/drop-all-tables|db/restore|migrate/fresh]
examples:
  craft db/drop-all-tables: irreversible uncatalogued
  craft db/backup: uncatalogued
