about: Run Kubernetes clusters in containers
own_help: true
switches: --version
shared:
  switches: -h|--help -q|--quiet
  options: -n|--name
subcommands:
  version: {}
  get:
    effects: [remote-read]
    subcommands: {clusters: {}, nodes: {switches: -A|--all-clusters}, kubeconfig: {effects: [remote-read, secret], switches: --internal}}
  create: {effects: [remote-write, system], changes: [kubernetes], options: --image --wait, flags: {--config: read, --kubeconfig: write}, operands: [text]}
  load: {effects: [remote-write], options: --nodes, operands: [text...]}
  export: {effects: [system], changes: [kubernetes], flags: {--kubeconfig: write}, operands: [text, write]}
  delete: {effects: [remote-write, irreversible], switches: -A|--all, operands: [text...]}
examples:
  kind get clusters: remote-read
  kind get kubeconfig: remote-read secret
  kind delete cluster --name dev: remote-write irreversible
