about: Switch between kubectl's contexts
target: kubernetes
switches: -c|--current -h|--help
flags:
  -d|-u|--unset: {effects: [system]}
operands: [context]
when:
  - {min_operands: 1, effects: [system], changes: [kube-context], selects: context}
  - {with: "*", changes: [kubernetes]}
examples:
  kubectx -c: reads
  kubectx prod: system
