about: Run and manage Encore applications
objections:
  irreversible: [db reset, namespace|ns delete]
  secret: [db conn-uri --env|-e]
examples:
  encore db reset --all: irreversible uncatalogued
  encore run: uncatalogued
