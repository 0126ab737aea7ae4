GO ?= go
export CGO_ENABLED := 0

.PHONY: build generate

build:
	$(GO) build -trimpath -o bin/regate ./cmd/regate

# Recompiles the built-in bundle and the Rego tests' fixtures. Run it after any change under policies/.
generate:
	$(GO) generate ./internal/policy
	$(GO) generate ./policies
	$(GO) run ./cmd/regate bundle fixtures examples
