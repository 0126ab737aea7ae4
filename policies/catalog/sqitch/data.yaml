about: Deploy and revert database changes
objections:
  unless: --log-only
  irreversible: [revert $, rebase $, revert|rebase ... @ROOT]
examples:
  sqitch revert -y: irreversible uncatalogued
  sqitch deploy: uncatalogued
  sqitch revert --log-only: uncatalogued
