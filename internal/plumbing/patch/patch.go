// Package patch finds the files that a patch changes, without applying it.
//
// Where the programs that apply patches differ, it names every file that any of them could change.
package patch

import (
	"strings"
)

// Change is what a patch does to one file.
type Change struct {
	Path string
	Kind Kind
}

// Kind is a kind of change. A move is a Delete and an Add.
type Kind int

// The kinds.
const (
	Add Kind = iota
	Update
	Delete
)

// Envelope reads the format of apply_patch, in which each file follows a line such as "*** Add File: NAME".
func Envelope(text string) (changes []Change) {
	for line := range strings.Lines(text) {
		header, name, _ := strings.Cut(strings.TrimSpace(line), ":")
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		switch header {
		case "*** Add File":
			changes = append(changes, Change{name, Add})
		case "*** Update File":
			changes = append(changes, Change{name, Update})
		case "*** Delete File":
			changes = append(changes, Change{name, Delete})
		case "*** Move to":
			if last := len(changes) - 1; last >= 0 && changes[last].Kind == Update {
				changes = append(changes, Change{changes[last].Path, Delete})
			}
			changes = append(changes, Change{name, Add})
		}
	}
	return changes
}
