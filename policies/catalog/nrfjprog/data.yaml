about: Flash Nordic chips
objections:
  irreversible: ['-e|--eraseall|--recover|--eraseuicr']
examples:
  nrfjprog --recover: irreversible uncatalogued
  nrfjprog --ids: uncatalogued
