about: Manage Amazon EKS clusters
target: aws
shared:
  switches: -h|--help
  options: -r|--region -c|--cluster -n|--name -o|--output --timeout
  flags: {-p|--profile: profile, -f|--config-file: read}
subcommands:
  version: {}
  get: {effects: [remote-read], switches: -A|--all-regions, operands: [text...]}
  delete: {effects: [remote-write, irreversible], switches: -w|--wait --approve --force, operands: [text...]}
  "*": {effects: [remote-write], switches: --approve, options: -N|--nodes --version, operands: [text...]}
examples:
  eksctl get clusters --region eu-west-1: remote-read
  eksctl delete cluster --name dev: remote-write irreversible
