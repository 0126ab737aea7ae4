about: Deploy containers to servers
objections:
  subcommands:
    app: &host {subcommands: {exec: {remote: true, options: -d|--destination -r|--roles -h|--hosts, operands: [shell...]}}}
    server: *host
  irreversible: [remove, app|accessory remove]
  secret: [secrets print|fetch|extract]
examples:
  kamal accessory remove db: irreversible uncatalogued
  kamal app logs: uncatalogued
