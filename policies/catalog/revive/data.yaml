about: Lint Go code
syntax: single-dash
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -set_exit_status --version -h|--help
options: -formatter -exclude -max_open_files
flags:
  -config: read
operands: [maybe-path...]
examples:
  revive -formatter friendly ./...: run-project-code tag:lint
