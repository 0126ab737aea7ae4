GO ?= go
BINDIR ?= $(HOME)/.local/bin
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' 2>/dev/null | sed 's/^v//' | grep . || echo 0.1.0)
export CGO_ENABLED := 0

OPA = $(GO) tool opa
BUNDLES = policies examples
TOOLS = $(CURDIR)/.tools
GOLANGCI_LINT = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
REGAL = github.com/open-policy-agent/regal@v0.42.0
BUILD = $(GO) build -trimpath -ldflags '-s -w -X regate/internal/cli.version=$(VERSION)'

.PHONY: build install generate test lint verify bench dist

build:
	$(BUILD) -o bin/regate ./cmd/regate

install:
	$(BUILD) -o '$(BINDIR)/' ./cmd/regate
	'$(BINDIR)/regate' install
	'$(BINDIR)/regate' check 'git log --oneline -3 | head'
	@command -v regate >/dev/null || echo 'The hook works as it is. To run regate by name, add $(BINDIR) to your PATH.'

# Recompiles the built-in bundle and the Rego tests' fixtures. Run it after any change under policies/.
generate:
	$(GO) generate ./internal/policy
	$(GO) generate ./policies
	$(GO) run ./cmd/regate bundle fixtures examples

test:
	$(GO) test ./...
	$(OPA) test policies/
	$(OPA) test policies/ --coverage --threshold 95 >/dev/null
	$(OPA) test examples/

lint:
	GOBIN='$(TOOLS)' $(GO) install $(GOLANGCI_LINT)
	GOBIN='$(TOOLS)' $(GO) install $(REGAL)
	! gofmt -l . | grep .
	$(GO) vet ./...
	'$(TOOLS)/golangci-lint' run ./...
	for bundle in $(BUNDLES); do \
		$(OPA) check --strict --schema policies/input.schema $$bundle && \
		$(OPA) fmt --list --fail $$bundle && \
		'$(TOOLS)/regal' lint $$bundle || exit; \
	done

# Runs approved commands in a sandbox; see docs/verification.md. VERIFYFLAGS='-p sort' takes one entry.
verify:
	$(GO) generate ./internal/policy
	$(GO) run ./verify $(VERIFYFLAGS)

# Times whole hook calls; see docs/performance.md. BENCHFLAGS=-check fails if a target is missed.
bench:
	$(GO) run ./bench $(BENCHFLAGS)

# PLATFORMS=linux/amd64 builds only those named.
dist:
	packaging/dist $(VERSION) $(PLATFORMS)
