about: The Magento command line
objections:
  irreversible: [setup:uninstall|setup:rollback, setup:install --cleanup-database]
examples:
  magento setup:uninstall: irreversible uncatalogued
  magento setup:upgrade: uncatalogued
