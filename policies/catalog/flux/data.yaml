about: Operate Flux, which keeps a cluster in step with git
own_help: true
target: kubernetes
settings: {variables: {namespace: FLUX_SYSTEM_NAMESPACE}, defaults: {namespace: flux-system}}
switches: -v|--version
shared:
  switches: -h|--help --verbose
  options: --timeout
  flags: {-n|--namespace: namespace, --context: context, --kubeconfig: code, --server: url}
subcommands:
  get: {effects: [remote-read], switches: -A|--all-namespaces --no-header -w|--watch, options: -l|--label-selector --status-selector, operands: [text...]}
  logs: {effects: [remote-read], switches: -A|--all-namespaces -f|--follow, options: --kind --level --name --since --since-time --tail --flux-namespace}
  events: {effects: [remote-read], switches: -A|--all-namespaces -w|--watch, options: --for --types}
  tree: {effects: [remote-read], switches: --compact, options: -o|--output, operands: [text...]}
  trace: {effects: [remote-read], options: --kind --api-version, operands: [text...]}
  stats: {effects: [remote-read], switches: -A|--all-namespaces}
  check: {effects: [remote-read], switches: --pre}
  version: {effects: [remote-read], switches: --client, options: -o|--output}
  export: {effects: [remote-read], switches: --all, flags: {--with-credentials: {effects: [secret]}}, operands: [text...]}
  reconcile: &change {effects: [remote-write], switches: --all --with-source --force --reset --wait, operands: [text...]}
  suspend: *change
  resume: *change
  create: *change
  install: *change
  bootstrap: *change
  delete: &destroy {effects: [remote-write, irreversible], switches: -s|--silent --keep-namespace, operands: [text...]}
  uninstall: *destroy
examples:
  flux get kustomizations -A: remote-read
  flux export source git app --with-credentials: remote-read secret
  flux reconcile kustomization apps --with-source: remote-write
  flux uninstall -s: remote-write irreversible
