about: The RedwoodJS command line
aliases: [rw]
objections:
  irreversible: [prisma migrate reset, prisma db push --force-reset|--accept-data-loss]
examples:
  rw prisma migrate reset: irreversible uncatalogued
  rw prisma migrate dev: uncatalogued
