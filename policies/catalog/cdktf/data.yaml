about: Deploy infrastructure with the CDK for Terraform
packages: [cdktf-cli]
objections:
  irreversible: [destroy, deploy|apply --auto-approve]
examples:
  cdktf destroy: irreversible uncatalogued
  cdktf diff: uncatalogued
