// Package process tells which processes this one descends from. It knows none outside Linux and macOS.
package process

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Process is one that is running.
type Process struct {
	ID, Parent int
	// Started orders the processes of one boot, in a unit of the system's.
	Started int64
	Args    []string
}

// Lineage returns this process, its parent, and so on, as far as they can be seen.
func Lineage() (all []Process) {
	const deepest = 256
	for id := os.Getpid(); id > 0 && len(all) < deepest; {
		p, ok := find(id)
		if !ok {
			break
		}
		all, id = append(all, p), p.Parent
	}
	return all
}

// Runs reports whether the process is the program of that name, or a JavaScript runtime that runs it.
func (p Process) Runs(name string) bool {
	if len(p.Args) == 0 {
		return false
	}
	program := p.Args[0]
	if slices.Contains([]string{"node", "nodejs", "bun"}, filepath.Base(program)) {
		if script := slices.IndexFunc(p.Args[1:], func(arg string) bool { return !strings.HasPrefix(arg, "-") }); script >= 0 {
			program = p.Args[1+script]
		}
	}
	base := strings.TrimPrefix(filepath.Base(program), ".")
	return strings.TrimSuffix(base, filepath.Ext(base)) == name
}
