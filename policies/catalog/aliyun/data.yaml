about: Manage Alibaba Cloud
objections:
  unless: --dryrun
  irreversible: ['* Delete*|Release*|ReInitDisk', oss rm]
examples:
  aliyun ecs DeleteInstance --InstanceId i-1: irreversible uncatalogued
  aliyun ecs DescribeInstances: uncatalogued
