package catalog

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// namedFlag is a flag's definition with the one name under which it is reported.
type namedFlag struct {
	Flag
	name string
	// plain is set for a flag from `switches` or `options`.
	plain bool
	// mayTake is the next word, if only some implementations take that for the value, as BSD's `sed -i` does.
	mayTake *command.Word
}

// takesValue is false for a separator, which is a switch that has a role.
func (f namedFlag) takesValue() bool { return len(f.Value) > 0 && f.Value[0] != RoleSeparator }

// Spellings returns the spellings of each flag, joined by "|".
func (s FlagSet) Spellings() []string {
	return slices.Concat(slices.Sorted(maps.Keys(s.Flags)),
		strings.Fields(strings.ReplaceAll(s.Options, "?", "")), strings.Fields(s.Switches))
}

// names returns the name of each flag of a merged set.
func (s FlagSet) names() []string {
	names := s.Spellings()
	for i, group := range names {
		names[i], _, _ = strings.Cut(group, "|")
	}
	return names
}

// RoleOf returns the role of a flag's value, and whether it takes one.
func (s FlagSet) RoleOf(spelling string) (role Role, takesValue bool) {
	flag, _ := s.lookup(spelling)
	return flag.role(0), flag.takesValue()
}

func (s FlagSet) lookup(spelling string) (namedFlag, bool) {
	for group, flag := range s.Flags {
		if name, ok := spells(group, spelling); ok {
			return namedFlag{Flag: flag, name: name}, true
		}
	}
	for group := range strings.FieldsSeq(s.Options) {
		group, optional := strings.CutSuffix(group, "?")
		if name, ok := spells(group, spelling); ok {
			return namedFlag{Flag: Flag{Value: Roles{RoleText}, Optional: optional}, name: name, plain: true}, true
		}
	}
	for group := range strings.FieldsSeq(s.Switches) {
		if name, ok := spells(group, spelling); ok {
			return namedFlag{name: name, plain: true}, true
		}
	}
	return namedFlag{}, false
}

func spells(group, spelling string) (name string, ok bool) {
	for candidate := range strings.SplitSeq(group, "|") {
		if candidate == spelling {
			name, _, _ = strings.Cut(group, "|")
			return name, true
		}
	}
	return "", false
}

// abbreviated returns the flag that a prefix of a long spelling stands for. Of several, it takes one
// with consequences, so that an abbreviation never escapes an objection.
func (s FlagSet) abbreviated(prefix string) (namedFlag, bool) {
	var all, serious []namedFlag
	for _, group := range s.Spellings() {
		if !strings.Contains(group, prefix) {
			continue
		}
		for spelling := range strings.SplitSeq(group, "|") {
			if len(prefix) > len("--") && strings.HasPrefix(spelling, prefix) {
				flag, _ := s.lookup(spelling)
				all = append(all, flag)
				if !flag.plain {
					serious = append(serious, flag)
				}
				break
			}
		}
	}
	switch {
	case len(serious) > 0:
		return serious[0], true
	case len(all) == 1:
		return all[0], true
	}
	return namedFlag{}, false
}

// size is about how many bytes a lookup goes through.
func (s FlagSet) size() int { return len(s.Switches) + len(s.Options) + 16*len(s.Flags) }
