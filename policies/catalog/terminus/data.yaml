about: Manage Pantheon sites
objections:
  irreversible: [site:delete|multidev:delete|env:wipe|env:clone-content|backup:restore|import:database]
examples:
  terminus env:wipe shop.dev: irreversible uncatalogued
  terminus site:list: uncatalogued
