about: Deploy Python to AWS Lambda with Chalice
objections:
  irreversible: [delete]
examples:
  chalice delete --stage prod: irreversible uncatalogued
  chalice local: uncatalogued
