about: Track machine-learning runs
objections:
  irreversible: [gc]
examples:
  mlflow gc: irreversible uncatalogued
  mlflow ui: uncatalogued
