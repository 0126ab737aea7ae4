about: Find bugs in Go code
syntax: single-dash
environment: [GOOS, GOARCH, GOARM, GOAMD64, CGO_ENABLED, GOMAXPROCS, GOGC, GOMEMLIMIT, GOTRACEBACK, GOEXPERIMENT, GO111MODULE]
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --version -list-checks -show-ignored -h|--help
options: -checks -f -fail -go -tags -tests? -explain
operands: [maybe-path...]
examples:
  staticcheck -checks all ./...: run-project-code tag:lint
  staticcheck -debug.cpuprofile x ./...: run-project-code uncatalogued
