package replay

import (
	"encoding/json"
	"slices"
	"strings"

	"regate/internal/config"
)

// Kind is a sort of change to the configuration.
type Kind string

// The kinds.
const (
	Entry     Kind = "entry"
	Host      Kind = "host"
	Directory Kind = "directory"
	Grant     Kind = "grant"
	Preset    Kind = "preset"
)

// Kinds lists the kinds, the narrowest first.
func Kinds() []Kind { return []Kind{Entry, Host, Directory, Grant, Preset} }

// Key returns the key of the configuration that holds a kind.
func (k Kind) Key() string {
	return []string{"commands", "allowed_hosts", "allowed_directories", "grants", "preset"}[slices.Index(Kinds(), k)]
}

// Addition is one thing that the user could add to their configuration.
type Addition struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	// Exact is set for an entry that approves nothing after its words. Except has the flags, apart by spaces, that an entry asks about.
	Exact  bool   `json:"exact,omitempty"`
	Except string `json:"except,omitempty"`
}

// Value returns what is written under the kind's key.
func (a Addition) Value() any {
	switch {
	case a.Exact:
		return config.Entry{Command: a.Name, Exact: true}
	case a.Except != "":
		return config.Entry{Command: a.Name, Ask: &config.Rule{Flags: strings.Fields(a.Except)}}
	}
	return a.Name
}

// Keys returns the configuration that holds the additions. Of two presets, the wider counts.
func Keys(additions ...Addition) map[string]any {
	keys := map[string]any{}
	for _, a := range additions {
		list, _ := keys[a.Kind.Key()].([]any)
		if a.Kind != Preset {
			keys[a.Kind.Key()] = append(list, a.Value())
		} else if known, _ := keys["preset"].(string); (Addition{Kind: Preset, Name: known}).breadth() < a.breadth() {
			keys["preset"] = a.Name
		}
	}
	return keys
}

func keysText(additions ...Addition) string {
	if len(additions) == 0 {
		return ""
	}
	text, _ := json.Marshal(Keys(additions...))
	return string(text)
}

// breadth orders additions by how much they give away.
func (a Addition) breadth() int {
	within := 0
	switch {
	case a.Exact:
		within = -1
	case a.Kind == Directory:
		within = -strings.Count(a.Name, "/")
	case a.Kind == Preset:
		within = slices.Index(Ladder(), a.Name)
	}
	return 10_000*slices.Index(Kinds(), a.Kind) + within
}

// wider returns the presets above the one in force, the narrowest first, and the grants that are not in force.
func wider(c *config.Config) (presets, grants []Addition) {
	// The user's file does not override the preset of a trusted project.
	if !slices.ContainsFunc(c.InForce(config.Project), func(s *config.Source) bool { return s.Has("preset") }) {
		ladder := Ladder()
		for _, name := range ladder[slices.Index(ladder, c.Settings.Preset)+1:] {
			presets = append(presets, Addition{Kind: Preset, Name: name})
		}
	}
	for _, name := range config.Grants {
		if !slices.Contains(c.Settings.Grants, name) {
			grants = append(grants, Addition{Kind: Grant, Name: name})
		}
	}
	return presets, grants
}
