about: Deploy Python to AWS Lambda
objections:
  irreversible: [undeploy]
examples:
  zappa undeploy prod: irreversible uncatalogued
  zappa status prod: uncatalogued
