about: Build and flash ESP-IDF projects
objections:
  irreversible: ['... erase?flash']
examples:
  idf.py erase-flash: irreversible uncatalogued
  idf.py build flash: uncatalogued
