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
			lifts = append(lifts, Lift{index, match.lift, match.words, m.furtherEffects(&m.doc.Segments[index], match.words)})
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
