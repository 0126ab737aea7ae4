about: Run a small Kubernetes
aliases: [k0s]
objections:
  syntax: posix
  operands: [rest]
  when: [{first_operand: '^kubectl$', operands: [command]}]
  irreversible: [reset, server --cluster-reset]
examples:
  k0s reset: irreversible uncatalogued
  k3s check-config: uncatalogued
