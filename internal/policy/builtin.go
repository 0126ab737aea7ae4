//go:build !bootstrap

package policy

import (
	_ "embed"
	"fmt"

	"regate/internal/plumbing/hint"
)

// The generator is built without this file, so it does not depend on its own output.
//
//go:embed builtin.bin
var builtin string

// Builtin returns the bundle made from policies/.
func Builtin() (*Bundle, error) {
	b, err := open(builtin)
	if err != nil {
		return nil, hint.Wrap(fmt.Errorf("built-in policy: %w", err), "run `go generate ./internal/policy` and build regate again")
	}
	return b, nil
}
