about: Deploy with AWS SAM
packages: [aws-sam-cli]
objections:
  irreversible: [delete]
examples:
  sam delete --no-prompts: irreversible uncatalogued
  sam build: uncatalogued
