// Package packed stores lists and tables of strings so that one item can be
// found without reading the others. An item may itself be a list or a table.
//
// A list is a count, then the offset at which each item ends, then the items.
// A table is a list of keys and values in turn, sorted by key. Damaged input
// gives empty or wrong items, never a panic: checksums are the caller's job.
package packed

import (
	"encoding/binary"
	"maps"
	"slices"
	"sort"
	"strings"
)

const wordSize = 4

// List is a packed list of strings.
type List string

// NewList packs items.
func NewList(items []string) List {
	out := binary.LittleEndian.AppendUint32(nil, uint32(len(items)))
	end := wordSize * (len(items) + 1)
	for _, item := range items {
		end += len(item)
		out = binary.LittleEndian.AppendUint32(out, uint32(end))
	}
	var list strings.Builder
	list.Grow(end)
	list.Write(out)
	for _, item := range items {
		list.WriteString(item)
	}
	return List(list.String())
}

// Len returns the number of items.
func (l List) Len() int {
	if len(l) < wordSize {
		return 0
	}
	return min(l.word(0), len(l)/wordSize-1)
}

// At returns item i, or nothing if there is none.
func (l List) At(i int) string {
	count := l.Len()
	if i < 0 || i >= count {
		return ""
	}
	first := wordSize * (count + 1)
	start, end := first, l.word(i+1)
	if i > 0 {
		start = l.word(i)
	}
	if start < first || start > end || end > len(l) {
		return ""
	}
	return string(l[start:end])
}

func (l List) word(i int) int {
	return int(binary.LittleEndian.Uint32([]byte(l[i*wordSize : (i+1)*wordSize])))
}

// Table is a packed map from strings to strings.
type Table string

// NewTable packs entries. Equal maps give equal tables.
func NewTable[V ~string | ~[]byte](entries map[string]V) Table {
	items := make([]string, 0, 2*len(entries))
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		items = append(items, key, string(entries[key]))
	}
	return Table(NewList(items))
}

// Len returns the number of entries.
func (t Table) Len() int { return List(t).Len() / 2 }

// Key returns the key of entry i.
func (t Table) Key(i int) string { return List(t).At(2 * i) }

// Value returns the value of entry i.
func (t Table) Value(i int) string { return List(t).At(2*i + 1) }

// Index returns the number of the entry that has key.
func (t Table) Index(key string) (int, bool) {
	i := sort.Search(t.Len(), func(i int) bool { return t.Key(i) >= key })
	return i, i < t.Len() && t.Key(i) == key
}

// Get returns the value of key.
func (t Table) Get(key string) (string, bool) {
	if i, ok := t.Index(key); ok {
		return t.Value(i), true
	}
	return "", false
}
