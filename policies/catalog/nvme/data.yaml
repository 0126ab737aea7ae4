about: Manage NVMe drives
objections:
  irreversible: [format|sanitize|delete-ns|write-zeroes|write]
examples:
  nvme format nvme0n1: irreversible uncatalogued
  nvme list: uncatalogued
