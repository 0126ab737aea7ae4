about: Deploy with the Serverless Framework
aliases: [sls]
objections:
  irreversible: [remove]
examples:
  serverless remove --stage prod: irreversible uncatalogued
  sls package: uncatalogued
