about: Query and migrate databases with Sequel
objections:
  irreversible: ['-m -M=0']
examples:
  sequel -m db -M 0 sqlite://app.db: irreversible uncatalogued
  sequel -m db sqlite://app.db: uncatalogued
