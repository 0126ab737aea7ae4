package packed

import (
	"reflect"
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

func TestRecord(t *testing.T) {
	type name string
	type Inner struct{ Names []name }
	type record struct {
		Inner
		On    bool
		Count int
		Limit *int
		Maybe *bool
		Items map[name]Inner
	}
	for _, want := range []record{
		{},
		{Inner: Inner{[]name{}}, Limit: new(0), Maybe: new(false), Items: map[name]Inner{}},
		{Inner{[]name{"", "a"}}, true, -3, new(7), new(true), map[name]Inner{"": {[]name{"b"}}, "c": {}}},
	} {
		data := Marshal(want)
		var got record
		if err := Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v\nwant %#v", got, err, want)
		}
		for size := 1; size < len(data); size++ {
			if Unmarshal(data[:size], &record{}) == nil {
				t.Errorf("read the first %d of %d bytes", size, len(data))
			}
		}
	}
	type sparse struct {
		Names []name `json:"names,omitempty"`
	}
	var got sparse
	if err := Unmarshal(Marshal(&sparse{[]name{}}), &got); err != nil || got.Names != nil {
		t.Errorf("got %#v, %v", got, err)
	}
	if Unmarshal(Marshal(record{On: true}), &Inner{}) == nil {
		t.Error("read a record of another type")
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
