about: Manage a Convex backend
objections:
  irreversible: [import --replace|--replace-all, env remove|rm|unset]
  secret: [env get|list]
examples:
  convex import --table tasks --replace tasks.jsonl: irreversible uncatalogued
  convex env list: secret uncatalogued
  convex import --append --table tasks tasks.jsonl: uncatalogued
