about: Migrate databases with SQLx
aliases: [cargo-sqlx]
objections:
  unless: --dry-run
  irreversible: [database|db drop|reset, migrate revert --target-version=0]
examples:
  sqlx database drop -y: irreversible uncatalogued
  sqlx migrate run: uncatalogued
