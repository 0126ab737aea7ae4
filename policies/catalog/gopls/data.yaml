about: The Go language server
syntax: single-dash
effects: [run-project-code]
touches: {".": read}
subcommands:
  version: {effects: [], touches: {}}
  check: {aliases: [symbols], tags: [lint], options: -severity, operands: [read...]}
  definition: {aliases: [references, implementation, call_hierarchy, signature], tags: [lint], switches: -json -d|-declaration, operands: [maybe-path]}
  workspace_symbol: {tags: [lint], options: -matcher, operands: [name]}
  format: {aliases: [imports], tags: [format], switches: -d|-diff -l|-list, flags: {-w|-write: {operands: [edit...]}}, operands: [read...]}
examples:
  gopls references src/a.go:3:6: run-project-code tag:lint
  gopls format -w src/a.go: run-project-code write
