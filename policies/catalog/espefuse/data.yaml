about: Read and burn the fuses of Espressif chips
aliases: [espefuse.py]
objections:
  unless: --virt
  irreversible: ['burn*|write?protect*|read?protect*']
examples:
  espefuse burn-efuse JTAG_DISABLE: irreversible uncatalogued
  espefuse summary: uncatalogued
