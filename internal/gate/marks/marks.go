// Package marks keeps what each layer remembers of a session.
//
// Marks are only ever added, and each scope has its own, so no policy can clear a mark or
// give one in another's name. The gate decides which scope a bundle reads and writes.
package marks

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"regate/internal/limit"
	"regate/internal/plumbing/hint"
)

// Given lists marks by scope.
type Given map[string][]string

// Memory is that of one session.
type Memory interface {
	Recall() (Given, error)
	// Remember keeps all that it can. A FullError names a scope of which it could not.
	Remember(Given) error
}

// FullError is the error for a scope that has no room for a mark.
type FullError struct{ Scopes []string }

func (e FullError) Error() string {
	return fmt.Sprintf("the %s policy has left more than %d marks in this session", e.Scopes[0], limit.Marks)
}

// Table has, by scope and mark, the Unix time at which it was last given.
type Table map[string]map[string]int64

// renewal is how old a mark must be before giving it again is worth a write.
const renewal = time.Hour

// Live returns the marks that have not expired, in order.
func (t Table) Live(now time.Time) Given {
	live := Given{}
	for scope, marks := range t {
		for _, mark := range slices.Sorted(maps.Keys(marks)) {
			if now.Sub(time.Unix(marks[mark], 0)) < limit.MarkLife {
				live[scope] = append(live[scope], mark)
			}
		}
	}
	return live
}

// With returns a table that has these marks too, and none that has expired. It is nil if there is nothing to store.
func (t Table) With(given Given, now time.Time) (Table, error) {
	next, changed := Table{}, false
	for scope, live := range t.Live(now) {
		next[scope] = map[string]int64{}
		for _, mark := range live {
			next[scope][mark] = t[scope][mark]
		}
	}
	var full FullError
	for _, scope := range slices.Sorted(maps.Keys(given)) {
		if next[scope] == nil {
			next[scope] = map[string]int64{}
		}
		for _, mark := range given[scope] {
			switch last, kept := next[scope][mark]; {
			case !kept && len(next[scope]) >= limit.Marks:
				full.Scopes = slices.Compact(append(full.Scopes, scope))
			case !kept || now.Sub(time.Unix(last, 0)) >= renewal:
				next[scope][mark], changed = now.Unix(), true
			}
		}
	}
	if !changed {
		next = nil
	}
	if full.Scopes != nil {
		return next, hint.Wrap(full, "start a new session, or have its rules give fewer")
	}
	return next, nil
}

// Fixed is a memory that always holds these marks, in every layer, and keeps nothing.
type Fixed []string

// Any is the scope whose marks each layer sees. Only Fixed has it.
const Any = ""

// Recall returns the marks.
func (f Fixed) Recall() (Given, error) { return Given{Any: f}, nil }

// Remember does nothing.
func (Fixed) Remember(Given) error { return nil }
