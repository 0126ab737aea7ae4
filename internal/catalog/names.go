package catalog

import "strings"

// FlagNames maps each spelling of a flag to the name it has in the input document.
type FlagNames map[string]string

// FlagNames returns the flags that can be in `flags` and in `global_flags` of a command whose
// subcommand starts with these words. Both are nil if the catalog lacks the command.
func (c *Catalog) FlagNames(program string, subcommand []string) (own, global FlagNames) {
	own, global = FlagNames{}, FlagNames{}
	n := c.program(program)
	for _, word := range subcommand {
		if n != nil {
			global.add(n)
			n, _, _ = c.child(n, word)
		}
	}
	if n == nil || n.Language != "" {
		return nil, nil
	}
	var visit func(n *node)
	visit = func(n *node) {
		own.add(n)
		if n.Children != "" {
			global.add(n)
		}
		for group := range strings.FieldsSeq(n.Children) {
			name, _, _ := strings.Cut(group, "|")
			child, _, _ := c.child(n, name)
			visit(child)
		}
	}
	visit(n)
	return own, global
}

// add keeps a spelling that is the name of some flag.
func (names FlagNames) add(n *node) {
	for _, group := range n.Spellings() {
		name, _, _ := strings.Cut(group, "|")
		for spelling := range strings.SplitSeq(group, "|") {
			if names[spelling] != spelling {
				names[spelling] = name
			}
		}
	}
}
