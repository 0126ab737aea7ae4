about: Deploy to Elastic Beanstalk
packages: [awsebcli]
objections:
  irreversible: [terminate]
  secret: [printenv]
examples:
  eb terminate prod: irreversible uncatalogued
  eb status: uncatalogued
