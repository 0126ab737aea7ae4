package packed

import (
	"slices"
	"testing"
)

func items(l List) []string {
	var all []string
	for i := range l.Len() {
		all = append(all, l.At(i))
	}
	return all
}

func TestList(t *testing.T) {
	for _, want := range [][]string{nil, {""}, {"a", "", "\x00\xff", string(NewList([]string{"nested"}))}} {
		list := NewList(want)
		if got := items(list); !slices.Equal(got, want) || list.At(-1) != "" || list.At(len(want)) != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTable(t *testing.T) {
	entries := map[string]string{"git": "1", "git push": "2", "": "3", "ls": ""}
	table := NewTable(entries)
	for _, key := range []string{"git", "git push", "", "ls", "gi", "git ", "zz"} {
		want, present := entries[key]
		if got, found := table.Get(key); got != want || found != present {
			t.Errorf("%q: got %q, %v", key, got, found)
		}
	}
}

func TestDamageStaysInBounds(t *testing.T) {
	sound := NewList([]string{"one", "two", "three"})
	for i := range len(sound) {
		for _, damaged := range []List{sound[:i], sound[:i] + "\xff" + sound[i+1:], sound[:i] + "\x00" + sound[i+1:]} {
			for _, item := range items(damaged) {
				if len(item) >= len(damaged) {
					t.Errorf("%q has an item as large as itself", damaged)
				}
			}
		}
	}
}
