package catalog

import (
	"fmt"
	"path"
	"slices"
)

// Incidental is what a harmless command does on the side. The oracle excuses it, and no decision depends on it.
type Incidental struct {
	// Writes holds patterns of paths, and Runs patterns of programs' names.
	Writes   []string `json:"writes,omitempty"`
	Runs     []string `json:"runs,omitempty"`
	Searches bool     `json:"searches,omitempty"`
	Opens    bool     `json:"opens,omitempty"`
	Connects bool     `json:"connects,omitempty"`
}

// With returns what either declares.
func (i Incidental) With(other Incidental) Incidental {
	return Incidental{
		slices.Concat(i.Writes, other.Writes), slices.Concat(i.Runs, other.Runs),
		i.Searches || other.Searches, i.Opens || other.Opens, i.Connects || other.Connects,
	}
}

// IsZero reports whether nothing is declared.
func (i Incidental) IsZero() bool {
	return len(i.Writes)+len(i.Runs) == 0 && !i.Searches && !i.Opens && !i.Connects
}

func (i Incidental) check() []error {
	var problems []error
	for _, pattern := range slices.Concat(i.Writes, i.Runs) {
		if _, err := path.Match(pattern, ""); err != nil {
			problems = append(problems, fmt.Errorf("incidental: %q: %w", pattern, err))
		}
	}
	return problems
}
