about: Operate Argo CD
own_help: true
shared:
  switches: -h|--help --grpc-web --core
  flags: {--server: host, --config: code, --argocd-context: context}
subcommands:
  app:
    subcommands:
      list: &query {effects: [remote-read], options: -o|--output -p|--project -l|--selector -N|--app-namespace, operands: [text...]}
      get: {<<: *query, switches: --show-operation --show-params --refresh}
      history: *query
      resources: *query
      diff: *query
      wait: {effects: [remote-read], switches: --health --sync --operation, options: --timeout -l|--selector, operands: [text...]}
      logs: {effects: [remote-read], switches: -f|--follow -p|--previous, options: -c|--container --kind --name --tail --since-seconds, operands: [text]}
      sync: {effects: [remote-write], switches: --async --dry-run, options: --revision --timeout, flags: {--prune|--force: {effects: [irreversible]}}, operands: [text...]}
      delete*: &destroy {effects: [remote-write, irreversible], switches: -y|--yes, options: "--cascade?", operands: [text...]}
      "*": &change {effects: [remote-write], operands: [text...]}
  proj: &object
    subcommands: {list: *query, get: *query, delete: *destroy, rm: *destroy, "*": *change}
  appset: *object
  cluster: *object
  repo: *object
  account:
    subcommands: {list: *query, get-user-info: *query, can-i: *query, generate-token: {effects: [remote-write, secret], options: -a|--account -e|--expires-in}}
  admin:
    subcommands: {initial-password: {effects: [remote-read, secret], options: -n|--namespace}, export: {effects: [remote-read, secret]}}
  version: {effects: [remote-read], switches: --client --short}
  login: {effects: [remote-write, system], switches: --sso, options: --username --password, operands: [host]}
examples:
  argocd app list -o wide: remote-read
  argocd app sync web: remote-write
  argocd app delete web -y: remote-write irreversible
  argocd admin initial-password -n argocd: remote-read secret
