about: Manage applications on a Dokku host
objections:
  subcommands: {run: {syntax: posix, remote: true, operands: [text, command]}}
  irreversible: ['*:destroy', config:clear]
  secret: [config:show|config:get|config:export]
examples:
  dokku postgres:destroy shop: irreversible uncatalogued
  dokku apps:list: uncatalogued
