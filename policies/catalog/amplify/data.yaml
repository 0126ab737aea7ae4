about: Deploy with AWS Amplify
aliases: [ampx]
packages: ["@aws-amplify/cli", "@aws-amplify/backend-cli"]
objections:
  irreversible: [delete, env remove, sandbox delete, push --allow-destructive-graphql-schema-updates]
examples:
  amplify env remove prod: irreversible uncatalogued
  amplify status: uncatalogued
