about: Run a local Kubernetes cluster
own_help: true
shared:
  switches: -h|--help
  options: -p|--profile
subcommands:
  status: {effects: [remote-read], options: -o|--output -f|--format -n|--node}
  ip: {effects: [remote-read], options: -n|--node}
  version: {switches: --short, options: -o|--output}
  logs: {effects: [remote-read], switches: -f|--follow --problems, options: -n|--length, flags: {--file: write}}
  profile: &listing
    subcommands:
      list: {effects: [remote-read], options: -o|--output}
      "*": {effects: [system], changes: [kubernetes], operands: [text...]}
  addons: *listing
  service: *listing
  image: *listing
  start: {effects: [install, system], changes: [kubernetes], options: --driver --cpus --memory --disk-size --kubernetes-version --nodes --addons --container-runtime}
  stop: {effects: [system], changes: [kubernetes], switches: --all}
  tunnel: {effects: [system], changes: [kubernetes]}
  ssh: {effects: [run-code], remote: true, options: -n|--node, operands: [shell...]}
  kubectl: {effects: [remote-write], operands: [rest]}
  delete: {effects: [system, irreversible], changes: [kubernetes], switches: --all --purge}
examples:
  minikube status: remote-read
  minikube addons enable ingress: system
  minikube delete --all: system irreversible
