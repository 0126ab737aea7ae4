package command

import (
	"cmp"
	"iter"
	"slices"

	"regate/internal/limit"
)

// Variables maps names to values, and never changes: With returns a copy that shares all but one
// block with the original. The branches of a script thus share what they leave alone, and
// comparing or merging two of them costs only as much as they differ.
type Variables[V any] struct {
	slots  *slots
	blocks []*block[V]
	count  int
}

const blockSize = 32

type block[V any] [blockSize]*V

// slots gives each name the same position in all copies.
type slots struct {
	position map[string]int
	names    []string
	budget   *limit.Budget
}

// NewVariables returns an empty table, whose copies count their work in the budget.
func NewVariables[V any](budget *limit.Budget) Variables[V] {
	return Variables[V]{slots: &slots{position: map[string]int{}, budget: budget}}
}

// Len returns how many variables are set.
func (t Variables[V]) Len() int { return t.count }

// Get returns a variable's value, and whether it is set.
func (t Variables[V]) Get(name string) (value V, set bool) {
	if at, named := t.slots.position[name]; named {
		if b := t.block(at / blockSize); b != nil && b[at%blockSize] != nil {
			return *b[at%blockSize], true
		}
	}
	return value, false
}

func (t Variables[V]) block(i int) *block[V] {
	if i < len(t.blocks) {
		return t.blocks[i]
	}
	return nil
}

// With returns the table with a variable set.
func (t Variables[V]) With(name string, value V) Variables[V] {
	at, named := t.slots.position[name]
	if !named {
		at = len(t.slots.names)
		t.slots.position[name], t.slots.names = at, append(t.slots.names, name)
	}
	var changed block[V]
	if old := t.block(at / blockSize); old != nil {
		changed = *old
	}
	if changed[at%blockSize] == nil {
		t.count++
	}
	changed[at%blockSize] = &value
	blocks := make([]*block[V], max(len(t.blocks), at/blockSize+1))
	copy(blocks, t.blocks)
	t.blocks, blocks[at/blockSize] = blocks, &changed
	t.slots.budget.Items(20 + len(blocks)/2)
	return t
}

// Names returns the names of the variables that are set.
func (t Variables[V]) Names() []string { return slices.Collect(t.Differing(Variables[V]{})) }

// Differing yields each name that either table has set since they were one. The values may still be equal.
func (t Variables[V]) Differing(other Variables[V]) iter.Seq[string] {
	return func(yield func(string) bool) {
		var empty block[V]
		blocks := max(len(t.blocks), len(other.blocks))
		t.slots.budget.Bytes(2 * blocks)
		for i := range blocks {
			ours, theirs := t.block(i), other.block(i)
			if ours == theirs {
				continue
			}
			ours, theirs = cmp.Or(ours, &empty), cmp.Or(theirs, &empty)
			for j := range blockSize {
				if ours[j] == theirs[j] {
					continue
				}
				if t.slots.budget.Items(4); !yield(t.slots.names[i*blockSize+j]) {
					return
				}
			}
		}
	}
}
