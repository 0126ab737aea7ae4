package plan

import (
	"fmt"
	"maps"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/limit"
	"regate/internal/plumbing/packed"
)

// A packed value is one of these tags, then its content.
const (
	tagNull   = "z"
	tagFalse  = "f"
	tagTrue   = "t"
	tagNumber = "n" // its text
	tagString = "s" // its text
	tagArray  = "a" // a list of values
	tagSet    = "e" // a list of values
	tagObject = "o" // a table from values to values
)

func packValue(value ast.Value) string {
	var items []string
	add := func(item *ast.Term) { items = append(items, packValue(item.Value)) }
	switch v := value.(type) {
	case ast.Null:
		return tagNull
	case ast.Boolean:
		if v {
			return tagTrue
		}
		return tagFalse
	case ast.Number:
		return tagNumber + string(v)
	case ast.String:
		return tagString + string(v)
	case *ast.Array:
		v.Foreach(add)
		return tagArray + string(packed.NewList(items))
	case ast.Set:
		v.Foreach(add)
		return tagSet + string(packed.NewList(items))
	case ast.Object:
		entries := make(map[string]string, v.Len())
		v.Foreach(func(key, item *ast.Term) { entries[packValue(key.Value)] = packValue(item.Value) })
		return tagObject + string(packed.NewTable(entries))
	}
	panic(fmt.Sprintf("%s is not a ground value", ast.ValueName(value)))
}

func unpackValue(value string, depth int) *ast.Term {
	if depth > limit.PolicyDepth {
		panic(failure{errTooDeep})
	}
	tag, content := value[:1], value[1:]
	switch tag {
	case tagNull:
		return ast.InternedNullTerm
	case tagFalse, tagTrue:
		return ast.InternedTerm(tag == tagTrue)
	case tagNumber:
		return ast.NewTerm(ast.Number(content))
	case tagString:
		return ast.StringTerm(content)
	}
	list := packed.List(content)
	items := make([]*ast.Term, list.Len())
	for i := range items {
		items[i] = unpackValue(list.At(i), depth+1)
	}
	switch tag {
	case tagArray:
		return ast.ArrayTerm(items...)
	case tagSet:
		return ast.SetTerm(items...)
	}
	pairs := make([][2]*ast.Term, len(items)/2)
	for i := range pairs {
		pairs[i] = ast.Item(items[2*i], items[2*i+1])
	}
	return ast.ObjectTerm(pairs...)
}

// stored is an object of the base data that is still packed. Looking up a key
// unpacks only that key's value; any other use goes through whole, so OPA's
// functions never meet one.
type stored struct {
	ast.Value // the whole object, once it has been needed

	table packed.Table
	known map[ast.String]*ast.Term // keys looked up so far, or replaced
}

func openStored(value string) *ast.Term {
	if value[:1] != tagObject {
		return unpackValue(value, 0)
	}
	return ast.NewTerm(&stored{table: packed.Table(value[1:]), known: map[ast.String]*ast.Term{}})
}

func (s *stored) get(key ast.String) *ast.Term {
	item, ok := s.known[key]
	if !ok {
		if value, ok := s.table.Get(tagString + string(key)); ok {
			item = openStored(value)
			s.known[key] = item
		}
	}
	return item
}

func (s *stored) replace(key ast.String, item *ast.Term) *ast.Term {
	known := maps.Clone(s.known)
	known[key] = item
	return ast.NewTerm(&stored{table: s.table, known: known})
}

// whole returns term as an ordinary value, with nothing left packed or being built.
func whole(term *ast.Term) *ast.Term {
	if term != nil {
		if s, ok := term.Value.(*stored); ok {
			return s.unpack()
		}
	}
	return finish(term)
}

func (s *stored) unpack() *ast.Term {
	if s.Value == nil {
		object := ast.NewObjectWithCapacity(s.table.Len())
		for key, item := range s.known {
			object.Insert(ast.NewTerm(key), whole(item))
		}
		for i := range s.table.Len() {
			if key := unpackValue(s.table.Key(i), 0); object.Get(key) == nil {
				object.Insert(key, unpackValue(s.table.Value(i), 0))
			}
		}
		s.Value = object
	}
	return ast.NewTerm(s.Value)
}

// lookUp returns collection[key], or nil if that is undefined.
func lookUp(collection, key *ast.Term) *ast.Term {
	if collection == nil || key == nil {
		return nil
	}
	switch c := collection.Value.(type) {
	case *stored:
		switch k := key.Value.(type) {
		case ast.String:
			return c.get(k)
		case ast.Number: // OPA's store has only strings for keys, and finds them by number too
			return c.get(ast.String(k))
		}
	case *ast.Array:
		return c.Get(key)
	case ast.Object:
		return c.Get(key)
	case ast.Set:
		if c.Contains(key) {
			return key
		}
	}
	return nil
}

// replaceAt returns a copy of root that has value at path.
func replaceAt(root *ast.Term, path []*ast.Term, value *ast.Term) *ast.Term {
	if len(path) == 0 {
		return value
	}
	key := path[0]
	item := replaceAt(lookUp(root, key), path[1:], value)
	result := ast.NewObject()
	if root != nil {
		switch old := root.Value.(type) {
		case *stored:
			return old.replace(key.Value.(ast.String), item)
		case ast.Object:
			old.Foreach(result.Insert)
		}
	}
	result.Insert(key, whole(item))
	return ast.NewTerm(result)
}

// merge joins two objects at every depth. Of other values, the first stays.
func merge(first, second *ast.Term) *ast.Term {
	a, aIsObject := first.Value.(ast.Object)
	b, bIsObject := second.Value.(ast.Object)
	if !aIsObject || !bIsObject {
		return first
	}
	merged, _ := a.MergeWith(b, func(x, y *ast.Term) (*ast.Term, bool) { return merge(x, y), false })
	return ast.NewTerm(merged)
}

// length returns the size of a collection, or nil for any other value.
func length(term *ast.Term) *ast.Term {
	if term != nil {
		if collection, ok := term.Value.(interface{ Len() int }); ok {
			return ast.InternedTerm(collection.Len())
		}
	}
	return nil
}

// is reports whether term is defined and holds a T.
func is[T ast.Value](term *ast.Term) bool {
	if term == nil {
		return false
	}
	_, ok := term.Value.(T)
	return ok
}
