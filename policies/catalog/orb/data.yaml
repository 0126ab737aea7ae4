about: Manage OrbStack
aliases: [orbctl]
objections:
  irreversible: [delete|rm|reset]
examples:
  orbctl reset -y: irreversible uncatalogued
  orb list: uncatalogued
