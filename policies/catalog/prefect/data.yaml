about: Run and manage Prefect
objections:
  irreversible: [server database reset, '... delete']
examples:
  prefect server database reset -y: irreversible uncatalogued
  prefect deployment ls: uncatalogued
