about: Get AWS credentials through SAML, and run commands with them
objections:
  subcommands: {exec: {operands: [trailing...]}}
  secret: [script, login --credential-process]
examples:
  saml2aws script: secret uncatalogued
  saml2aws exec -- ls: uncatalogued
