about: Remove everything in an AWS account
objections:
  irreversible: ['--no-dry-run']
examples:
  aws-nuke run -c data.json --no-dry-run: irreversible uncatalogued
  aws-nuke run -c data.json: uncatalogued
