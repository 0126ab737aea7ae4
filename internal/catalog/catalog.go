// Package catalog turns an argv into facts, by what is written down about its
// program: the subcommand, each flag under one name, the role of each word,
// and the effects.
//
// Entries are data (docs/catalog.md). Pack checks them and writes a Store with
// one line a command, so that describing an argv decodes only the commands
// on its path. The package touches no disk and makes
// no judgement: whatever an entry does not list is reported as uncatalogued.
package catalog

import (
	"path"
	"strings"
	"sync"
)

// Catalog answers from its stores. It is safe for concurrent use.
type Catalog struct {
	stores []Store
	system func() *System

	mu    sync.Mutex
	nodes map[nodeKey]*node
}

type nodeKey struct {
	store int
	key   string
}

// New returns a catalog in which a program's entry comes from the first store that has one.
func New(stores ...Store) *Catalog {
	c := &Catalog{stores: stores, nodes: map[nodeKey]*node{}}
	c.system = sync.OnceValue(c.loadSystem)
	return c
}

// node is one command, with what it inherits applied.
type node struct {
	Behaviour
	FlagSet
	Traits
	// Children holds "name|alias" for each subcommand, and SharedNames the flags that other levels may give.
	Children    string
	SharedNames string
	AliasOf     string

	// shared holds the flags that this command and those above it pass down, nearest first.
	shared []FlagSet
	at     nodeKey
}

// Has reports whether there is an entry for the program.
func (c *Catalog) Has(program string) bool { return c.program(program) != nil }

func (c *Catalog) program(name string) *node {
	if strings.ContainsAny(name, " \t\n") {
		return nil
	}
	for store := range c.stores {
		if n := c.load(nodeKey{store, name}); n != nil {
			if n.AliasOf != "" {
				return c.load(nodeKey{store, n.AliasOf})
			}
			return n
		}
	}
	return nil
}

// child returns the subcommand that a word names, and the name to report for it.
func (c *Catalog) child(parent *node, word string) (*node, string) {
	key, name, longest := "", word, 0
	for group := range strings.FieldsSeq(parent.Children) {
		first, _, _ := strings.Cut(group, "|")
		for spelling := range strings.SplitSeq(group, "|") {
			if !strings.Contains(spelling, "*") {
				if spelling == word {
					return c.load(nodeKey{parent.at.store, parent.at.key + " " + first}), first
				}
			} else if matched, _ := path.Match(spelling, word); matched && len(spelling) > longest {
				key, longest = first, len(spelling)
			}
		}
	}
	if key == "" {
		return nil, name
	}
	return c.load(nodeKey{parent.at.store, parent.at.key + " " + key}), name
}

func (c *Catalog) load(at nodeKey) *node {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.loadLocked(at)
}

func (c *Catalog) loadLocked(at nodeKey) *node {
	if n, ok := c.nodes[at]; ok {
		return n
	}
	store := c.stores[at.store]
	var line commandLine
	if !store.decode(at.key, &line) {
		return nil
	}
	parent := &node{}
	if end := strings.LastIndex(at.key, " "); end > 0 && !strings.Contains(at.key, keyMark) {
		parent = c.loadLocked(nodeKey{at.store, at.key[:end]})
	}
	program, _, _ := strings.Cut(at.key, " ")
	sets := make([]FlagSet, len(line.Use))
	for i, name := range line.Use {
		store.decode(setKey(program, name), &sets[i])
	}
	n := line.resolve(parent, sets)
	n.at, c.nodes[at] = at, n
	return n
}
