package target

import (
	"errors"
	"io/fs"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// prelude is what the scripts do that the agent runs before each command. The hook does not see their variables.
type prelude struct {
	sets map[string]bool
	// opaque is set if a script does more than assign, as in `source .envrc`.
	opaque bool
}

// setByPrelude reports whether one of those scripts may set a variable.
func (v view) setByPrelude(name string) bool {
	if v.prelude == nil {
		v.prelude = &prelude{sets: map[string]bool{}}
		if v.Preludes != nil {
			for _, script := range v.Preludes() {
				data, err := v.disk.ReadFile(script)
				v.budget.Items(2 * len(data))
				v.prelude.opaque = err != nil && !errors.Is(err, fs.ErrNotExist) || v.budget.Spent() || !v.prelude.add(string(data)) || v.prelude.opaque
			}
		}
	}
	return v.prelude.sets[name] || v.prelude.opaque && !v.onDisk
}

// add notes the variables of a script, and reports whether it only assigns them.
func (p *prelude) add(script string) bool {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return false
	}
	plain := true
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			if node.Name == nil {
				plain = false
			} else {
				p.sets[node.Name.Value] = true
			}
			return false
		case *syntax.CallExpr:
			plain = plain && len(node.Args) == 0
		}
		return true
	})
	return plain
}
