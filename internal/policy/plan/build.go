package plan

import "github.com/open-policy-agent/opa/v1/ast"

// Plans build collections by changing them in place. Only a collection that
// nothing else holds may change, so that no plan, however damaged, can alter the
// input or make a value that contains itself. A term's location marks its state.
var (
	building = &ast.Location{} // held by one local
	nested   = &ast.Location{} // held by one object, from which take can reclaim it
)

const keyConflict = "object keys must be unique"

func begin(collection ast.Value) *ast.Term { return &ast.Term{Value: collection, Location: building} }

// finish ends the building of term, if it was being built.
func finish(term *ast.Term) *ast.Term {
	if term != nil && (term.Location == building || term.Location == nested) {
		term.Location = nil
	}
	return term
}

// unfinished returns the collection that target is building. Finding anything
// else means that two rules give one key different kinds of value.
func unfinished[T ast.Value](m *machine, target *ast.Term, at place) T {
	collection, ok := target.Value.(T)
	if !ok || target.Location != building {
		panic(failure{m.conflict(at, keyConflict)})
	}
	return collection
}

func (m *machine) insertOnce(object ast.Object, key, value *ast.Term, at place) {
	if old := finish(object.Get(key)); old == nil {
		object.Insert(key, value)
	} else if !old.Equal(value) {
		m.report(m.conflict(at, keyConflict))
	}
}

func (m *machine) insert(target, key, value *ast.Term, at place) {
	if value.Location == building {
		value.Location = nested
	} else if unfinished[ast.Object](m, target, at).Get(key) == value {
		return // the planner puts a nested set back twice
	} else {
		value = whole(value)
	}
	unfinished[ast.Object](m, target, at).Insert(key, value)
}

// take moves object[key] out to be added to, for a rule such as `p[key] contains x`.
// It returns nil if there is none yet.
func (m *machine) take(object ast.Object, key *ast.Term, at place) *ast.Term {
	slot := object.Get(key)
	if slot == nil {
		return nil
	}
	if slot.Location != nested {
		panic(failure{m.conflict(at, keyConflict)})
	}
	taken := begin(slot.Value)
	*slot = *ast.InternedNullTerm
	return taken
}
