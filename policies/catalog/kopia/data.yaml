about: Back up files
objections:
  irreversible: [snapshot|snap delete|expire --delete, blob|content delete|rm]
examples:
  kopia snapshot delete k1 --delete: irreversible uncatalogued
  kopia snapshot delete k1: uncatalogued
