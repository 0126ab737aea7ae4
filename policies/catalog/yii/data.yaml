about: The Yii command line
objections:
  irreversible: [migrate/fresh, migrate/down|migrate/redo all]
examples:
  yii migrate/fresh: irreversible uncatalogued
  yii migrate: uncatalogued
