about: Manage Frappe sites
objections:
  irreversible: [drop-site|reinstall|restore, uninstall-app !--dry-run]
examples:
  bench --site shop reinstall: irreversible uncatalogued
  bench migrate: uncatalogued
