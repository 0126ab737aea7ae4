package replay

import (
	"cmp"
	"slices"

	"regate/internal/document"
)

// unmet returns the needs that the user has not met yet, with only the live additions in them. It returns nil if one cannot be met.
func (s *Suggester) unmet(p *prompts, live map[Addition]bool) (needs [][]Addition) {
	for _, way := range p.needs {
		if slices.ContainsFunc(way, func(a Addition) bool { return s.Decided[a] }) {
			continue
		}
		if way = slices.DeleteFunc(slices.Clone(way), func(a Addition) bool { return !live[a] }); len(way) == 0 {
			return nil
		}
		needs = append(needs, way)
	}
	return needs
}

// weigh gives each need to the live addition that is of use to the most prompts, and returns those that got one, the best first.
func (s *Suggester) weigh(live map[Addition]bool) (ranked []Suggestion, total int) {
	unmet, reach, alone := make([][][]Addition, len(s.prompts)), map[Addition]int{}, map[Addition]int{}
	for i, p := range s.prompts {
		unmet[i] = s.unmet(p, live)
		for _, a := range common(unmet[i]) {
			alone[a] += p.count
		}
		all := slices.Concat(unmet[i]...)
		for n, a := range all {
			if slices.Index(all, a) == n {
				reach[a] += p.count
			}
		}
	}
	found := map[Addition]*Suggestion{}
	for i, p := range s.prompts {
		given := map[Addition][][]Addition{}
		for _, way := range unmet[i] {
			a := slices.MaxFunc(way, func(a, b Addition) int { return cmp.Or(reach[a]-reach[b], b.breadth()-a.breadth()) })
			given[a] = append(given[a], way)
		}
		if len(given) > 0 {
			total += p.count
		}
		for a, ways := range given {
			if found[a] == nil {
				found[a] = s.suggestion(a, p.example)
			}
			found[a].count(p, ways)
		}
	}
	ranked = []Suggestion{}
	for a, suggestion := range found {
		suggestion.Alone = alone[a]
		ranked = append(ranked, *suggestion)
	}
	slices.SortFunc(ranked, func(a, b Suggestion) int {
		return cmp.Or(b.Saves-a.Saves, a.breadth()-b.breadth(), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Except, b.Except))
	})
	return ranked, total
}

func (s *Suggester) suggestion(a Addition, example string) *Suggestion {
	g := &Suggestion{Addition: a, Effects: []document.Effect{}, Example: example, shared: map[Addition]int{}}
	if a.Kind == Entry {
		effects, known := s.effects[a.Name]
		g.Command, g.Effects, g.Catalogued = a.Name, append(g.Effects, effects...), known
	}
	return g
}

// count credits a suggestion with prompts of which it meets these needs.
func (g *Suggestion) count(p *prompts, needs [][]Addition) {
	const examples = 3
	g.Saves += p.count
	if len(g.Examples) < examples {
		g.Examples = append(g.Examples, p.example)
	}
	for _, other := range common(needs) {
		if other.breadth() < g.breadth() {
			g.shared[other] += p.count
		}
	}
}
