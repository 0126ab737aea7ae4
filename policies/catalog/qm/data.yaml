about: Manage Proxmox's machines and containers
aliases: [pct]
objections:
  irreversible: [destroy|rollback|delsnapshot]
examples:
  qm destroy 100 --purge: irreversible uncatalogued
  pct list: uncatalogued
