about: Partition disks on Windows
objections:
  destroys: '(?im)^\s*(clean|format|delete\s+(partition|volume|disk))\b'
examples:
  echo clean | diskpart: irreversible uncatalogued
  echo list disk | diskpart: uncatalogued
