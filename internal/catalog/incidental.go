package catalog

import (
	"fmt"
	"path"
	"slices"
)

// Incidental is what a harmless command does on the side. The oracle excuses it, and no decision depends on it.
type Incidental struct {
	// Writes and Loads hold patterns of paths, Runs patterns of programs' names, and Hosts patterns of hosts.
	Writes   []string `json:"writes,omitempty"`
	Loads    []string `json:"loads,omitempty"`
	Runs     []string `json:"runs,omitempty"`
	Hosts    []string `json:"hosts,omitempty"`
	Searches bool     `json:"searches,omitempty"`
	Opens    bool     `json:"opens,omitempty"`
	Connects bool     `json:"connects,omitempty"`
	Listens  bool     `json:"listens,omitempty"`
	// Values is set if a switch takes a value in some implementation, and that only hides a word from it.
	Values bool `json:"values,omitempty"`
}

// With returns what either declares.
func (i Incidental) With(other Incidental) Incidental {
	return Incidental{
		slices.Concat(i.Writes, other.Writes), slices.Concat(i.Loads, other.Loads), slices.Concat(i.Runs, other.Runs), slices.Concat(i.Hosts, other.Hosts),
		i.Searches || other.Searches, i.Opens || other.Opens, i.Connects || other.Connects, i.Listens || other.Listens, i.Values || other.Values,
	}
}

// IsZero reports whether nothing is declared.
func (i Incidental) IsZero() bool {
	return len(i.patterns()) == 0 && !i.Searches && !i.Opens && !i.Connects && !i.Listens && !i.Values
}

func (i Incidental) patterns() []string { return slices.Concat(i.Writes, i.Loads, i.Runs, i.Hosts) }

func (i Incidental) check() []error {
	var problems []error
	for _, pattern := range i.patterns() {
		if _, err := path.Match(pattern, ""); err != nil {
			problems = append(problems, fmt.Errorf("incidental: %q: %w", pattern, err))
		}
	}
	return problems
}
