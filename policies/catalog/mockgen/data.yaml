about: Generate Go mocks
syntax: single-dash
effects: [run-project-code]
tags: [build]
touches: {".": read}
switches: --version -typed
options: -package -self_package -mock_names -imports
flags:
  -source: read
  -destination: write
  -build_flags: code
operands: [maybe-path, name]
examples:
  mockgen -source src/a.go -destination src/mock.go: run-project-code write tag:build
