about: Find files with the same content
aliases: [jdupes]
objections:
  irreversible: ['-d|--delete -N|--noprompt|--no-prompt']
examples:
  fdupes -rdN docs: irreversible uncatalogued
  fdupes -r docs: uncatalogued
