about: Migrate databases with Entity Framework Core
objections:
  unless: --dry-run
  irreversible: [database drop, database update 0]
examples:
  dotnet-ef database drop --force: irreversible uncatalogued
  dotnet-ef database update: uncatalogued
