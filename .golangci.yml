version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, nilnesserr, unconvert, usestdlibvars, wastedassign]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
