about: Manage Hetzner Cloud
objections:
  irreversible: ['* delete', server rebuild]
examples:
  hcloud server rebuild web --image debian-12: irreversible uncatalogued
  hcloud server list: uncatalogued
