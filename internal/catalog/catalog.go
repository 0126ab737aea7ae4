// Package catalog turns an argv into facts, by what is written down about its
// program: the subcommand, each flag under one name, the role of each word,
// and the effects.
//
// Entries are data (docs/catalog.md). Pack checks them and flattens them into
// one blob a command, with inheritance applied, so that describing an argv
// decodes only the commands on its path. The package touches no disk and makes
// no judgement: whatever an entry does not list is reported as uncatalogued.
package catalog

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"regate/internal/plumbing/packed"
)

// Store holds the blobs made by Pack.
type Store interface {
	Get(key string) ([]byte, bool)
}

// Blobs is a Store in memory.
type Blobs map[string][]byte

// Get returns the blob with that key.
func (b Blobs) Get(key string) ([]byte, bool) {
	blob, ok := b[key]
	return blob, ok
}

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

// node is one packed command.
type node struct {
	Behaviour
	FlagSet
	Traits
	// Children holds "name|alias" for each subcommand, and SharedNames the flags that other levels may give.
	Children    string
	SharedNames string
	AliasOf     string

	at nodeKey
}

// Has reports whether there is an entry for the program.
func (c *Catalog) Has(program string) bool { return c.program(program) != nil }

func (c *Catalog) program(name string) *node {
	if strings.ContainsAny(name, " \x00") {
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
	if n, ok := c.nodes[at]; ok {
		return n
	}
	blob, ok := c.stores[at.store].Get(at.key)
	if !ok {
		return nil
	}
	n := &node{at: at}
	mustDecode(at.key, blob, n)
	c.nodes[at] = n
	return n
}

// mustDecode panics on a damaged blob: treating it as absent would lose its objections silently.
func mustDecode(key string, blob []byte, into any) {
	if err := packed.Unmarshal(blob, into); err != nil {
		panic(fmt.Sprintf("the catalog's entry %q is damaged: %v", key, err))
	}
}
