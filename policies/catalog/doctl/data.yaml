about: Manage DigitalOcean
own_help: true
shared:
  switches: -h|--help --no-header
  options: -o|--output --format
  flags: {--context: profile, -u|--api-url: url, -c|--config: code}
subcommands:
  version: {}
  account: &object
    subcommands: &verbs
      list: {aliases: [ls], effects: [remote-read], options: --region --tag-name, operands: [text...]}
      get: {effects: [remote-read], operands: [text]}
      delete: &destroy {aliases: [rm, del, d], effects: [remote-write, irreversible], switches: -f|--force --dangerous, operands: [text...]}
      "*": {effects: [remote-write], operands: [text...]}
  projects: *object
  compute:
    subcommands: {droplet: *object, volume: *object, domain: *object, firewall: *object, image: *object, region: *object, size: *object, snapshot: *object, load-balancer: *object}
  kubernetes:
    aliases: [k8s]
    subcommands:
      cluster:
        subcommands:
          <<: *verbs
          kubeconfig: {subcommands: {show: {effects: [remote-read, secret], operands: [text]}, save: {effects: [remote-read, system], changes: [kubernetes], operands: [text]}}}
  databases:
    aliases: [db]
    subcommands: {connection: {effects: [remote-read, secret], operands: [text]}, delete: *destroy}
  auth:
    subcommands: {list: {}, token: {effects: [secret]}}
examples:
  doctl compute droplet list: remote-read
  doctl databases connection abc: remote-read secret
  doctl compute droplet delete web -f: remote-write irreversible
