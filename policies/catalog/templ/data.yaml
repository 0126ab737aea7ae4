about: Generate Go from templ components
syntax: single-dash
touches: {".": read}
subcommands:
  generate: {effects: [write], tags: [build], touches: {".": write}, switches: -v -lazy, flags: {-path: write, -f: edit, -cmd: code, -watch: {clears: [build]}}}
  fmt: {effects: [run-project-code], tags: [format], switches: -v -fail -stdout, operands: [edit...]}
  version: {touches: {}}
examples:
  templ generate: write tag:build
  templ generate -cmd ./x: write hidden-code
