package catalog

import (
	"maps"
	"slices"
	"strings"
)

// namedFlag is a flag's definition with the one name under which it is reported.
type namedFlag struct {
	Flag
	name string
	// plain is set for a flag from `switches` or `options`.
	plain bool
}

// takesValue is false for a separator, which is a switch that has a role.
func (f namedFlag) takesValue() bool { return len(f.Value) > 0 && f.Value[0] != RoleSeparator }

// groups returns the spellings of each flag, joined by "|".
func (s FlagSet) groups() []string {
	return slices.Concat(slices.Sorted(maps.Keys(s.Flags)),
		strings.Fields(strings.ReplaceAll(s.Options, "?", "")), strings.Fields(s.Switches))
}

// names returns the name of each flag of a merged set.
func (s FlagSet) names() []string {
	names := s.groups()
	for i, group := range names {
		names[i], _, _ = strings.Cut(group, "|")
	}
	return names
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
	for _, group := range s.groups() {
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

func listed(list, name string) bool {
	for item := range strings.FieldsSeq(list) {
		if item == name {
			return true
		}
	}
	return false
}
