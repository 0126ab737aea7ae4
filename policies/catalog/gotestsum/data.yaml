about: Run go test and summarise its output
syntax: posix
dash_operands: true
environment: [GOOS, GOARCH, GOARM, GOAMD64, CGO_ENABLED, GOMAXPROCS, GOGC, GOMEMLIMIT, GOTRACEBACK, GOEXPERIMENT, GO111MODULE]
effects: [run-project-code]
tags: [test]
touches: {".": read}
switches: --no-color --format-hide-empty-pkg --debug --version -h|--help
options: -f|--format --format-icons --hide-summary --max-fails --rerun-fails? --rerun-fails-max-failures
flags:
  --jsonfile: write
  --junitfile: write
  --post-run-command: code
  --raw-command: {unknown: hidden-code}
operands: [maybe-path...]
when:
  - {operand_not: '^([^-].*|-(v|race|short|cover|failfast|run|count|timeout|tags|p)(=.*)?)$', unknown: uncatalogued}
examples:
  gotestsum -f testname -- -race ./...: run-project-code tag:test
  gotestsum -- -exec ./x ./...: run-project-code uncatalogued
  gotestsum --post-run-command ./x: run-project-code hidden-code
