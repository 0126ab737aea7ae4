about: The Nuxt framework
aliases: [nuxi]
flags_end_values: true
environment: [NODE_ENV, NODE_NO_WARNINGS, NODE_DISABLE_COLORS, DEBUG]
effects: [write, run-project-code]
touches: {".": read}
switches: --version
shared:
  switches: -h|--help
  options: --logLevel
  flags:
    --cwd: directory
subcommands:
  build: {tags: [build], switches: --prerender, operands: [write]}
  generate: {tags: [build], operands: [write]}
  prepare: {tags: [build], operands: [write]}
  typecheck: {tags: [lint], operands: [write]}
  dev: {options: -p|--port, operands: [write]}
  preview: {options: -p|--port, operands: [read]}
  upgrade: {effects: [write, install], switches: -f|--force --dedupe}
examples:
  nuxt typecheck: write run-project-code tag:lint
  nuxt upgrade: write install
