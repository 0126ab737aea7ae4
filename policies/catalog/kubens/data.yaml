about: Switch between Kubernetes namespaces
target: kubernetes
effects: [remote-read]
switches: -c|--current -h|--help
operands: [namespace]
when:
  - {min_operands: 1, effects: [system], changes: [kube-namespace]}
examples:
  kubens: remote-read
  kubens web: remote-read system
