about: The Blitz command line
objections:
  irreversible: [prisma migrate reset, prisma db push --force-reset|--accept-data-loss]
examples:
  blitz prisma migrate reset: irreversible uncatalogued
  blitz dev: uncatalogued
