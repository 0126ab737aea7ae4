about: Find security problems in Go code
syntax: single-dash
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -quiet -tests -no-fail -nosec -exclude-generated -show-ignored -stdout -terse -r --version -h|--help
options: -fmt -include -exclude -exclude-dir -severity -confidence -tags -concurrency -verbose
flags:
  -conf: read
  -out: write
  -log: write
operands: [maybe-path...]
examples:
  gosec -fmt json -out report.json ./...: run-project-code write tag:lint write:report.json
