about: Generate TypeScript documentation
flags_end_values: true
effects: [write, run-project-code]
tags: [build]
touches: {".": read}
switches: -v|--version -h|--help --excludePrivate --excludeInternal --skipErrorChecking --treatWarningsAsErrors
options: --name --logLevel --emit --entryPointStrategy
flags:
  --out: {value: delete, recursive: true}
  --json: write
  --tsconfig: read
  --options: run
  --plugin: code
operands: [read...]
examples:
  typedoc --emit none: write run-project-code tag:build
  typedoc --plugin /tmp/x.js: write run-project-code hidden-code
