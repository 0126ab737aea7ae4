about: Run and manage Nhost projects
objections:
  irreversible: [down --volumes, secrets delete]
examples:
  nhost down --volumes: irreversible uncatalogued
  nhost down: uncatalogued
