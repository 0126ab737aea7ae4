about: Lint Dockerfiles
tags: [lint]
switches: -v|--version -h|--help -V|--verbose --no-fail --no-color --strict-labels
options: -f|--format -t|--failure-threshold --ignore --error --warning --info --style --trusted-registry
flags:
  -c|--config: read
operands: [read...]
examples:
  hadolint --ignore DL3008 Dockerfile: reads
