about: Flash STM32 chips
objections:
  irreversible: [erase]
examples:
  st-flash erase: irreversible uncatalogued
  st-flash reset: uncatalogued
