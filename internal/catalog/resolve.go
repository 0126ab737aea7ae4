package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// resolve applies what a command inherits from its parent and takes from the sets that it uses.
func (line *commandLine) resolve(parent *node, sets []FlagSet) *node {
	n := &node{Behaviour: line.Behaviour, Traits: line.Traits, Children: line.Children, AliasOf: line.AliasOf, shared: parent.shared}
	if n.SharedNames = parent.SharedNames; line.Shared != nil {
		n.shared = append([]FlagSet{*line.Shared}, parent.shared...)
		n.SharedNames = strings.Join(mergeFlags(n.shared).names(), " ")
	}
	n.FlagSet = mergeFlags(slices.Concat([]FlagSet{line.FlagSet}, sets, n.shared))
	n.nameFlagsOnce()
	n.Syntax = cmp.Or(n.Syntax, parent.Syntax)
	n.Repository = cmp.Or(n.Repository, parent.Repository)
	n.Target = cmp.Or(n.Target, parent.Target)
	n.FlagsEndValues = n.FlagsEndValues || parent.FlagsEndValues
	n.InProject = n.InProject || parent.InProject
	n.Environment = slices.Concat(parent.Environment, n.Environment)
	if n.Effects == nil && !line.OwnEffects {
		n.Effects = parent.Effects
	}
	if n.Touches == nil && !line.OwnTouches {
		n.Touches = parent.Touches
	}
	return n
}

// mergeFlags joins sets, the first taking any spelling that two claim, and puts each flag's name first.
func mergeFlags(sets []FlagSet) FlagSet {
	merged := FlagSet{Flags: map[string]Flag{}}
	taken := map[string]bool{}
	claim := func(group string) string {
		spellings := slices.DeleteFunc(strings.Split(group, "|"), func(s string) bool { return taken[s] })
		for _, s := range spellings {
			taken[s] = true
		}
		if i := slices.IndexFunc(spellings, func(s string) bool { return strings.HasPrefix(s, "--") }); i > 0 {
			spellings[0], spellings[i] = spellings[i], spellings[0]
		}
		return strings.Join(spellings, "|")
	}
	var switches, options []string
	for _, set := range sets {
		for _, group := range slices.Sorted(maps.Keys(set.Flags)) {
			if claimed := claim(group); claimed != "" {
				merged.Flags[claimed] = set.Flags[group]
			}
		}
		for group := range strings.FieldsSeq(set.Options) {
			if claimed := claim(strings.ReplaceAll(group, "?", "")); claimed != "" {
				options = append(options, claimed+strings.Repeat("?", min(1, strings.Count(group, "?"))))
			}
		}
		for group := range strings.FieldsSeq(set.Switches) {
			if claimed := claim(group); claimed != "" {
				switches = append(switches, claimed)
			}
		}
		// Later conditions win, so the nearest set's go last.
		merged.When = slices.Concat(set.When, merged.When)
	}
	merged.Switches, merged.Options = strings.Join(switches, " "), strings.Join(options, " ")
	return merged
}

// nameFlagsOnce rewrites each mention of a flag to its name, so that authors may use any spelling.
func (n *node) nameFlagsOnce() {
	n.Count = n.nameAll(n.Count)
	n.Output = n.nameOutput(n.Output)
	for group, flag := range n.Flags {
		flag.Output = n.nameOutput(flag.Output)
		n.Flags[group] = flag
	}
	for i := range n.When {
		when := &n.When[i]
		when.With, when.AndWith, when.Without = n.nameAll(when.With), n.nameAll(when.AndWith), n.nameAll(when.Without)
		when.Value, when.ValueNot, when.Roles = nameKeys(n, when.Value), nameKeys(n, when.ValueNot), nameKeys(n, when.Roles)
		when.Output = n.nameOutput(when.Output)
	}
}

func (n *node) nameAll(spellings string) string {
	names := strings.Fields(spellings)
	for i, spelling := range names {
		if flag, ok := n.lookup(spelling); ok {
			names[i] = flag.name
		}
	}
	return strings.Join(names, " ")
}

func nameKeys[T any](n *node, bySpelling map[string]T) map[string]T {
	if len(bySpelling) == 0 {
		return nil
	}
	named := map[string]T{}
	for spelling, value := range bySpelling {
		named[n.nameAll(spelling)] = value
	}
	return named
}

func (n *node) nameOutput(output *Output) *Output {
	if output == nil {
		return nil
	}
	return &Output{Kind: output.Kind, With: n.nameAll(output.With)}
}
