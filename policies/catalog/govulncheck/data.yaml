about: Report known vulnerabilities in Go dependencies
syntax: single-dash
environment: [GOOS, GOARCH, GOARM, GOAMD64, CGO_ENABLED, GOMAXPROCS, GOGC, GOMEMLIMIT, GOTRACEBACK, GOEXPERIMENT, GO111MODULE]
effects: [run-project-code, remote-read]
tags: [lint]
touches: {".": read}
switches: -json -test --version -h|--help
options: -format -mode -scan -show -tags
flags:
  -C: directory
  -db: url
operands: [maybe-path...]
examples:
  govulncheck -show verbose ./...: run-project-code remote-read tag:lint
