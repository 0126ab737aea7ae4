about: Manage Android virtual devices
objections:
  irreversible: [delete avd]
examples:
  avdmanager delete avd -n pixel: irreversible uncatalogued
  avdmanager list avd: uncatalogued
