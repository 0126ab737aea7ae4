GO ?= go
export CGO_ENABLED := 0

.PHONY: build generate bench

build:
	$(GO) build -trimpath -o bin/regate ./cmd/regate

# Recompiles the built-in bundle and the Rego tests' fixtures. Run it after any change under policies/.
generate:
	$(GO) generate ./internal/policy
	$(GO) generate ./policies
	$(GO) run ./cmd/regate bundle fixtures examples

# Times whole hook calls; see docs/performance.md. BENCHFLAGS=-check fails if a target is missed.
bench:
	$(GO) run ./bench $(BENCHFLAGS)
