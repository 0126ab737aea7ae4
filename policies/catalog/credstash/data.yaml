about: Keep secrets in DynamoDB
objections:
  irreversible: [delete]
  secret: [get|getall]
examples:
  credstash get db: secret uncatalogued
  credstash list: uncatalogued
