about: Run a small Kubernetes
objections:
  syntax: posix
  operands: [rest]
  when: [{first_operand: '^(kubectl|helm)$', operands: [command]}]
  irreversible: [reset]
examples:
  microk8s reset: irreversible uncatalogued
  microk8s status: uncatalogued
