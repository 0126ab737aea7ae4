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
	"cmp"
	"slices"
	"strings"
	"sync"
)

// Catalog answers from its stores. It is safe for concurrent use.
type Catalog struct {
	stores []Store
	system func() *System

	mu    sync.Mutex
	nodes map[nodeID]*node
}

type nodeKey struct {
	store int
	key   string
}

// nodeID tells a loaded command by its parent, and by the last and the first of its lines.
type nodeID struct {
	parent      *node
	last, first nodeKey
}

// New returns a catalog in which a program's entry comes from the first store that has one.
// It may extend the entry of a later store, and cannot take away what those object to.
func New(stores ...Store) *Catalog {
	c := &Catalog{stores: stores, nodes: map[nodeID]*node{}}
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
	Unverified  string

	// shared holds the flags that this command and those above it pass down, nearest first.
	shared []FlagSet
	at     nodeKey
	parts  []part
}

// Has reports whether there is an entry for the program.
func (c *Catalog) Has(program string) bool { return c.program(program) != nil }

func (c *Catalog) program(name string) *node {
	if all := c.entries(name); len(all) > 0 {
		return all[0]
	}
	return nil
}

// load returns the command that has these lines, each of which extends those before it. It returns nil if one is missing.
func (c *Catalog) load(parent *node, lines ...nodeKey) *node {
	c.mu.Lock()
	defer c.mu.Unlock()
	id := nodeID{parent, lines[len(lines)-1], lines[0]}
	if n, ok := c.nodes[id]; ok {
		return n
	}
	parent = cmp.Or(parent, &node{})
	line, sets, ok := c.line(lines[0])
	if !ok {
		return nil
	}
	parts := []part{{lines[0], line.Children}}
	var added []Behaviour
	for _, at := range lines[1:] {
		more, moreSets, _ := c.line(at)
		line.FlagSet, _ = mergeFlags(append([]FlagSet{line.FlagSet}, sets...))
		more.FlagSet, _ = mergeFlags(append([]FlagSet{more.FlagSet}, moreSets...))
		line.extend(more, parent.shared)
		sets, added, parts = nil, append(added, more.Behaviour), append(parts, part{at, more.Children})
	}
	n := line.resolve(parent, sets)
	for _, behaviour := range added {
		n.Effects = slices.Clip(n.Effects)
		n.apply(behaviour)
	}
	n.at, n.parts, c.nodes[id] = lines[0], parts, n
	return n
}

// line returns a command's own keys, and the sets that it uses.
func (c *Catalog) line(at nodeKey) (line commandLine, sets []FlagSet, ok bool) {
	store := c.stores[at.store]
	ok = store.decode(at.key, &line)
	program, _, _ := strings.Cut(at.key, " ")
	sets = make([]FlagSet, len(line.Use))
	for i, name := range line.Use {
		store.decode(setKey(program, name), &sets[i])
	}
	return line, sets, ok
}
