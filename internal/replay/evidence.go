package replay

import (
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/gate"
)

// evidence is what one call says for and against additions.
type evidence struct {
	needs   [][]Addition
	example string
	// effects are those of the catalog's programs, by the words of their entries.
	effects map[string][]document.Effect
	// refused has the words of entries that would cover what a policy objected to, or what is not tame.
	refused []string
	// against has the additions that would approve a call which was turned down, or add a prompt.
	against []Addition
}

func (p past) evidence(base *gate.Gate) (e evidence) {
	if p.Call.Shell == "" {
		return e
	}
	now := p.under(base, "")
	doc, decision := now.Input, now.Decision
	programs, _ := now.Gate.Catalog()
	e.effects = map[string][]document.Effect{}
	for _, s := range doc.Direct() {
		objected := slices.ContainsFunc(decision.Reasons, func(r document.Reason) bool {
			// These two object to a place, whatever the command, and no entry lifts them.
			return r.Segment != nil && doc.Starter(*r.Segment) == s.Index && r.Rule != "outside-read" && r.Rule != "outside-write"
		})
		approved := slices.Contains(decision.Approved, s.Index)
		if objected || !approved && !tame(doc, s) {
			e.refused = append(e.refused, covering(s)...)
		}
		if !approved && (p.Declined || p.Met == document.Deny) {
			e.against = append(e.against, Addition{Kind: Entry, Name: strings.Join(s.Argv, " "), Exact: true})
		} else if p.Met == document.Ask || len(s.Flags) == 0 || !usesAny(s, widening(s, programs)) {
			continue
		}
		for _, words := range covering(s) {
			e.against = append(e.against, Addition{Kind: Entry, Name: words})
		}
	}
	if !now.Figures.Has(Left|PossiblyLeft) || now.Answer == document.Allow || now.Answer == document.Deny || now.Failed {
		return e
	}
	needs := p.needs(base, now)
	if p.Declined {
		e.against = append(e.against, slices.DeleteFunc(common(needs), func(a Addition) bool { return a.Kind == Entry })...)
	} else if len(needs) > 0 {
		e.needs, e.example = needs, now.Shown()
		for _, s := range doc.Direct() {
			if s.Catalogued {
				e.effects[strings.Join(s.Argv, " ")], e.effects[strings.Join(NarrowEntry(doc, s, programs), " ")] = s.Effects, s.Effects
			}
		}
	}
	return e
}

// common returns the additions that are in every list, each of which thus meets all the needs by itself.
func common(needs [][]Addition) []Addition {
	if len(needs) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(needs[0]), func(a Addition) bool {
		return slices.ContainsFunc(needs[1:], func(way []Addition) bool { return !slices.Contains(way, a) })
	})
}
