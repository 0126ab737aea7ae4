about: Manage IBM Cloud
objections:
  irreversible: ['... *-delete|delete|rm']
  secret: [iam oauth-tokens]
examples:
  ibmcloud resource service-instance-delete db: irreversible uncatalogued
  ibmcloud resource groups: uncatalogued
