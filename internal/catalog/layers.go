package catalog

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// part is a command's line in one store. A command has several where entries extend one another.
type part struct {
	at       nodeKey
	children string
}

// entries returns the entries that the stores have for a program, the one that counts first.
// One that says `extends` is merged with the next, which then follows on its own too.
func (c *Catalog) entries(name string) []*node {
	if strings.ContainsAny(name, " \t\n|") {
		return nil
	}
	var all []*node
	var below []nodeKey
	for store := range slices.Backward(c.stores) {
		own := c.load(nil, nodeKey{store, name})
		if own != nil && own.AliasOf != "" {
			own = c.load(nil, nodeKey{store, own.AliasOf})
		}
		if own == nil {
			continue
		}
		if !own.Extends {
			below = nil
		}
		below = append(below, own.at)
		all = slices.Insert(all, 0, c.load(nil, below...))
	}
	return all
}

// child returns the subcommand that a word names, and the name to report for it.
func (c *Catalog) child(parent *node, word string) (child *node, name string, byPattern bool) {
	// A word such as "a|b" must not pass for a list of names.
	if strings.Contains(word, "|") {
		return nil, word, false
	}
	var exact, all []nodeKey
	// Each entry may know the subcommand by another of its names.
	names := word
	for _, part := range parent.parts[:max(0, len(parent.parts)-1)] {
		if group, isExact := findChild(part.children, word, word); isExact {
			names += "|" + group
		}
	}
	for _, part := range parent.parts {
		group, isExact := findChild(part.children, word, names)
		first, _, _ := strings.Cut(group, "|")
		if first == "" {
			continue
		}
		at := nodeKey{part.at.store, part.at.key + " " + first}
		if isExact {
			name, exact = cmp.Or(name, first), append(exact, at)
		}
		all = append(all, at)
	}
	if len(all) == 0 {
		return nil, word, false
	}
	// An exact name wins over another entry's pattern, unless that leads on to subcommands, as aws's services do.
	if len(exact) > 0 && len(exact) < len(all) {
		all = slices.DeleteFunc(all, func(at nodeKey) bool { return !slices.Contains(exact, at) && !c.hasChildren(at) })
	}
	return c.load(parent, all...), cmp.Or(name, word), len(exact) < len(all)
}

func (c *Catalog) hasChildren(at nodeKey) bool {
	var line commandLine
	return c.stores[at.store].decode(at.key, &line) && line.Children != ""
}

// findChild returns the names of the subcommand that has one of the given names, or else the longest pattern that matches the word.
func findChild(children, word, names string) (found string, exact bool) {
	longest := 0
	for group := range strings.FieldsSeq(children) {
		for spelling := range strings.SplitSeq(group, "|") {
			if !strings.Contains(spelling, "*") {
				if _, named := spells(names, spelling); named {
					return group, true
				}
			} else if matched, _ := path.Match(spelling, word); matched && len(spelling) > longest {
				found, longest = group, len(spelling)
			}
		}
	}
	return found, false
}

// isKnown reports whether the program's `known` lists the subcommand.
func (c *Catalog) isKnown(program *node, subcommand []string) bool {
	fits := func(choices, word string) bool {
		return slices.ContainsFunc(strings.Split(choices, "|"), func(pattern string) bool { matched, _ := path.Match(pattern, word); return matched })
	}
	last := len(subcommand) - 1
	for _, part := range program.parts {
		var known map[string]string
		c.stores[part.at.store].decode(part.at.key+knownSuffix, &known)
		for start, names := range known {
			if slices.EqualFunc(strings.Fields(start)[1:], subcommand[:last], fits) && matchesAny(names, subcommand[last]) {
				return true
			}
		}
	}
	return false
}
