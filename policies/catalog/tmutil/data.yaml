about: Manage Time Machine
objections:
  irreversible: [delete|deletelocalsnapshots|thinlocalsnapshots]
examples:
  tmutil deletelocalsnapshots 2026-01-01-000000: irreversible uncatalogued
  tmutil listbackups: uncatalogued
