about: Manage Android virtual devices
subcommands:
  list: {subcommands: {avd: {aliases: [device, target], switches: -c|--compact}}}
objections:
  irreversible: [delete avd]
examples:
  avdmanager delete avd -n pixel: irreversible uncatalogued
  avdmanager list avd: reads
