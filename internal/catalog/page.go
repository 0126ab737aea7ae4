package catalog

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/document"
)

// notes are the keys of a command that only people and the oracle read.
type notes struct {
	About       string            `json:"about,omitempty"`
	Aliases     []string          `json:"aliases,omitempty"`
	Incidental  Incidental        `json:"incidental,omitzero"`
	Examples    map[string]string `json:"examples,omitempty"`
	Objections  *Objections       `json:"objections,omitempty"`
	OnlyObjects bool              `json:"only_objects,omitempty"`
	CheckedBy   string            `json:"checked_by,omitempty"`
	Plain       []string          `json:"plain,omitempty"`
}

// Summary is a program or subcommand in a list.
type Summary struct {
	Name    string   `json:"name"`
	About   string   `json:"about,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	// OnlyObjects is set for a program of which the catalog knows nothing but what to object to.
	OnlyObjects bool `json:"only_objects,omitempty"`
	// CheckedBy is set for a built-in program.
	CheckedBy string `json:"checked_by,omitempty"`
}

// Page is all that is known of one program or subcommand, with inheritance applied.
type Page struct {
	// Command is the program's name and the subcommand's words, with no alias among them.
	Command []string `json:"command"`
	About   string   `json:"about,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	// CheckedBy and Plain are the program's, if it is built in.
	CheckedBy string   `json:"checked_by,omitempty"`
	Plain     []string `json:"plain,omitempty"`
	Behaviour
	Traits
	Incidental  Incidental        `json:"incidental,omitzero"`
	Subcommands []Summary         `json:"subcommands"`
	Flags       []PageFlag        `json:"flags"`
	When        []Condition       `json:"when"`
	Examples    map[string]string `json:"examples"`
	Objections  *Objections       `json:"objections,omitempty"`
}

// PageFlag is a flag of any kind. The first spelling is its name in the input document.
type PageFlag struct {
	Spellings []string `json:"spellings"`
	Behaviour
	Value    Roles `json:"value,omitempty"`
	Optional bool  `json:"optional,omitempty"`
	Empty    bool  `json:"empty,omitempty"`
}

// Programs lists the programs that have a Page, by name.
func (c *Catalog) Programs() []Summary {
	return slices.DeleteFunc(c.Summaries(), func(s Summary) bool { return s.OnlyObjects && c.Page(s.Name) == nil })
}

// Summaries lists the entries of all stores by name, those that only object too.
func (c *Catalog) Summaries() []Summary {
	byName := map[string]Summary{}
	for _, store := range slices.Backward(c.stores) {
		for line := range strings.Lines(string(store)) {
			key, _, _ := strings.Cut(line, "\t")
			var found notes
			if name, ok := strings.CutSuffix(key, notesSuffix); ok && isOneWord(name) && store.decode(key, &found) {
				byName[name] = Summary{name, found.About, found.Aliases, found.OnlyObjects, found.CheckedBy}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Summary) int { return strings.Compare(a.Name, b.Name) })
}

// Page follows the subcommand's words as far as the catalog knows them, which the length of
// Command tells. It returns nil if there is no entry for the program.
func (c *Catalog) Page(program string, subcommand ...string) *Page {
	n, name := c.cmdlet(program)
	if native := c.program(program); native != nil {
		n, name = native, native.at.key
	}
	if n == nil {
		return nil
	}
	own := c.notes(n, name)
	page := &Page{Command: []string{name}, CheckedBy: own.CheckedBy, Plain: own.Plain, Incidental: own.Incidental, Examples: map[string]string{}, Objections: own.Objections}
	maps.Copy(page.Examples, own.Examples)
	for _, word := range subcommand {
		child, childName, _ := c.child(n, word)
		if child == nil {
			break
		}
		n, name, page.Command = child, child.at.key, append(page.Command, childName)
		own = c.notes(n, name)
		page.Incidental = page.Incidental.With(own.Incidental)
		maps.DeleteFunc(page.Examples, func(example, _ string) bool {
			return !slices.ContainsFunc(strings.Fields(example), func(w string) bool { return w == childName || slices.Contains(own.Aliases, w) })
		})
	}
	page.About, page.Aliases, page.Behaviour, page.Traits = own.About, own.Aliases, n.Behaviour, n.Traits
	page.When, page.Flags, page.Subcommands = append([]Condition{}, n.When...), n.pageFlags(), []Summary{}
	for group := range strings.FieldsSeq(n.Children) {
		first, _, _ := strings.Cut(group, "|")
		sub := c.notes(n, name+" "+first)
		page.Subcommands = append(page.Subcommands, Summary{Name: first, About: sub.About, Aliases: sub.Aliases})
	}
	return page
}

// ObjectionsPage returns the page of a program whose entry only objects, or nil.
func (c *Catalog) ObjectionsPage(program string) *Page {
	for _, store := range c.stores {
		var line objectionsLine
		var own notes
		if store.decode(bareName(program)+objectionsSuffix, &line) && store.decode(line.Program+notesSuffix, &own) && own.OnlyObjects {
			return &Page{
				Command: []string{line.Program}, About: own.About, Aliases: own.Aliases, Behaviour: Behaviour{Unknown: string(document.Uncatalogued)},
				Subcommands: []Summary{}, Flags: []PageFlag{}, When: []Condition{}, Examples: own.Examples, Objections: own.Objections,
			}
		}
	}
	return nil
}

// notes reads from the store that holds n.
func (c *Catalog) notes(n *node, key string) (found notes) {
	c.stores[n.at.store].decode(key+notesSuffix, &found)
	return found
}

// pageFlags gives for find the primaries that are known by a list alone.
func (n *node) pageFlags() []PageFlag {
	set := n.FlagSet
	if n.Language == "find" {
		set = FlagSet{Switches: findTests + " " + findModes, Options: findTests1, Flags: map[string]Flag{}}
		for test := range strings.FieldsSeq(findFileTests) {
			set.Flags[test] = Flag{Value: Roles{RoleStat}}
		}
	}
	flags := []PageFlag{}
	for _, group := range set.Spellings() {
		spellings := strings.Split(group, "|")
		flag, _ := set.lookup(spellings[0])
		flags = append(flags, PageFlag{spellings, flag.Behaviour, flag.Value, flag.Optional, flag.Empty})
	}
	return flags
}

// annotate packs the notes of a command and of those below it. A program holds all their examples.
func (p *packer) annotate(key string, entry Entry, examples map[string]string) {
	p.fail(key, entry.Incidental.check()...)
	aliases := slices.Concat(entry.Aliases, entry.WindowsAliases, entry.DesktopAliases)
	if isOneWord(key) || entry.About != "" || aliases != nil || len(examples) > 0 || !entry.Incidental.IsZero() {
		line := notes{About: entry.About, Aliases: aliases, Incidental: entry.Incidental, Examples: examples, Objections: entry.Objections, OnlyObjects: entry.onlyObjects()}
		if isOneWord(key) {
			line.CheckedBy, line.Plain = p.record.checked(key)
		}
		p.lines[key+notesSuffix] = line
	}
	for _, name := range slices.Sorted(maps.Keys(entry.Subcommands)) {
		p.annotate(key+" "+name, entry.Subcommands[name], nil)
	}
}
