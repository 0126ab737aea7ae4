//go:build !bootstrap

package policy

import (
	_ "embed"
	"fmt"
)

// The generator is built without this file, so it does not depend on its own output.
//
//go:embed builtin.bin
var builtin string

// Builtin returns the bundle made from policies/.
func Builtin() (*Bundle, error) {
	b, err := open(builtin)
	if err != nil {
		return nil, fmt.Errorf("built-in policy: %w (go generate ./internal/policy)", err)
	}
	return b, nil
}
