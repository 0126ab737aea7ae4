package match

import (
	"slices"
	"strings"

	"regate/internal/document"
)

// Lift says that a trusted entry takes a built-in rule's ask off a segment, as far as its words are the cause.
type Lift struct {
	Segment int      `json:"segment"`
	Rule    string   `json:"rule"`
	Words   []string `json:"words"`
	// FurtherEffects come from the rest of the command. After `git push --force-with-lease`, `--delete` adds irreversible.
	FurtherEffects []document.Effect `json:"further_effects"`
}

func (m *matcher) lifts(matches []EntryMatch) []Lift {
	lifts := []Lift{}
	for _, match := range matches {
		if match.lift == "" || !match.Trusted || !match.AsWritten || !match.Listed {
			continue
		}
		for _, index := range append([]int{match.Segment}, match.Covers...) {
			s := &m.doc.Segments[index]
			further := m.furtherEffects(s, match.words)
			if match.lift == string(document.EffectIrreversible) && m.isGivenOtherCode(s, match.words) {
				further = append(further, document.EffectIrreversible)
			}
			lifts = append(lifts, Lift{index, match.lift, match.words, further})
		}
	}
	return lifts
}

// furtherEffects compares the command without the entry's flags to the entry's other words alone.
func (m *matcher) furtherEffects(s *document.Segment, words []string) []document.Effect {
	var own, withRest []string
	for _, arg := range s.Argv[1:] {
		switch named := slices.Contains(words, arg); {
		case !named:
			withRest = append(withRest, arg)
		case !strings.HasPrefix(arg, "-"):
			own, withRest = append(own, arg), append(withRest, arg)
		}
	}
	known := m.describe(s.Program, own).Effects
	return slices.DeleteFunc(append([]document.Effect{}, m.describe(s.Program, withRest).Effects...), func(e document.Effect) bool {
		return slices.Contains(known, e)
	})
}

// isGivenOtherCode reports that what a command destroys depends on SQL or other code that may not be among the entry's words.
func (m *matcher) isGivenOtherCode(s *document.Segment, words []string) bool {
	if len(s.Statements) == 0 && m.describe(s.Program, s.Argv[1:]).Destroys == "" {
		return false
	}
	for outer := s; ; outer = &m.doc.Segments[*outer.Parent] {
		if len(outer.StdinFrom) > 0 || slices.ContainsFunc(outer.Redirects, func(r document.Redirect) bool { return r.FD == 0 }) {
			return true
		}
		if outer.Parent == nil {
			return slices.ContainsFunc(s.Argv[1:], func(arg string) bool { return !slices.Contains(words, arg) })
		}
	}
}
