about: Run and manage Dagster
objections:
  irreversible: [run|asset|schedule wipe, run delete]
examples:
  dagster asset wipe --all: irreversible uncatalogued
  dagster dev: uncatalogued
