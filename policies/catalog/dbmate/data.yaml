about: Migrate databases with dbmate
objections:
  irreversible: [drop]
examples:
  dbmate -e TEST_URL drop: irreversible uncatalogued
  dbmate up: uncatalogued
