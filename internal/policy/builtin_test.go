package policy

import "testing"

const builtinSource = "../../policies"

// This also shows that compiling is reproducible.
func TestBuiltinIsCurrent(t *testing.T) {
	source, err := Read(builtinSource)
	must(t, err)
	compiled, err := source.Compile()
	must(t, err)
	if string(compiled) != builtin {
		t.Error("builtin.bin is not what policies/ compiles to: run `go generate ./internal/policy`")
	}
}
