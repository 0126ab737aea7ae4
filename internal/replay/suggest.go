package replay

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"regate/internal/document"
	"regate/internal/gate"
)

// Suggestion is an addition with what it would save.
type Suggestion struct {
	Addition
	// Command is an entry's Name.
	Command string `json:"command,omitempty"`
	// Saves is how many prompts fall to it among the suggestions, some of which need another too. Alone is how many it saves by itself.
	Saves int `json:"saves"`
	Alone int `json:"saves_alone"`
	// Effects are those that were seen of an entry; they are not known unless Catalogued.
	Effects    []document.Effect `json:"effects"`
	Catalogued bool              `json:"catalogued"`
	// Example is the first of Examples, which are a few of the commands that it approves.
	Example  string   `json:"example"`
	Examples []string `json:"examples"`

	// shared counts, for each narrower addition, those of the prompts in which it could take this one's place.
	shared map[Addition]int
}

// Suggester finds the additions that would save the most prompts.
type Suggester struct {
	Skipped Skipped
	// Decided has true for the additions that the user has made since the replay, and false for those that they do not want.
	Decided map[Addition]bool
	// Only, unless empty, has the kinds that may be proposed.
	Only []Kind

	prompts []*prompts
	effects map[string][]document.Effect
	refused map[string]bool
	against map[Addition]int
	// whole is the preset that holds every grant, and parts are what it adds to the configuration.
	whole Addition
	parts []Addition
}

// prompts are those that have the same needs.
type prompts struct {
	needs   [][]Addition
	count   int
	example string
}

// acceptedPerDeclined lets a rare no pass: people also decline a command to say something else.
const acceptedPerDeclined = 20

// Suggest tries on each prompt of the history what might have saved it. A history that does not say whether there was a prompt is taken to have had one.
func (h *History) Suggest(ctx context.Context, g *gate.Gate) (s *Suggester, err error) {
	s = &Suggester{Decided: map[Addition]bool{}, effects: map[string][]document.Effect{}, refused: map[string]bool{}, against: map[Addition]int{}}
	if presets, grants := wider(g.Config); len(presets) > 0 && len(grants) > 0 {
		last := len(presets) - 1
		s.whole, s.parts = presets[last], append(grants, presets[max(last-1, 0):last]...)
	}
	alike := map[string]*prompts{}
	s.Skipped, err = run(ctx, h, func(p past) evidence { return p.evidence(g) }, func(e evidence) {
		for _, words := range e.refused {
			s.refused[words] = true
		}
		for _, a := range e.against {
			s.against[a]++
		}
		for words, effects := range e.effects {
			s.effects[words] = slices.Compact(slices.Sorted(slices.Values(append(s.effects[words], effects...))))
		}
		if key := fmt.Sprint(e.needs); alike[key] != nil {
			alike[key].count++
		} else if len(e.needs) > 0 {
			alike[key] = &prompts{e.needs, 1, e.example}
			s.prompts = append(s.prompts, alike[key])
		}
	})
	slices.SortStableFunc(s.prompts, func(a, b *prompts) int { return b.count - a.count })
	return s, err
}

// Best returns at most limit additions, each of which saves at least least prompts, and how many they save together.
func (s *Suggester) Best(limit, least int) (best []Suggestion, total int) {
	live := map[Addition]bool{}
	for _, p := range s.prompts {
		for _, a := range slices.Concat(p.needs...) {
			_, decided := s.Decided[a]
			live[a] = !decided && (len(s.Only) == 0 || slices.Contains(s.Only, a.Kind)) && (a.Kind != Entry || a.Exact || !s.refused[a.Name])
		}
	}
	// The preset that holds every grant is proposed only if each of its parts would be.
	if live[s.whole] {
		apart := maps.Clone(live)
		for _, part := range s.parts {
			_, decided := s.Decided[part]
			apart[part] = !decided
		}
		apart[s.whole] = false
		proposed, _ := s.settle(apart, len(live), least)
		live[s.whole] = !slices.ContainsFunc(s.parts, func(part Addition) bool {
			return !s.Decided[part] && !slices.ContainsFunc(proposed, func(p Suggestion) bool { return p.Addition == part })
		})
	}
	return s.settle(live, limit, least)
}

// settle drops the additions that do not earn their place. That changes the worth of the others, so it weighs them again until none is dropped.
func (s *Suggester) settle(live map[Addition]bool, limit, least int) (best []Suggestion, total int) {
	for {
		best, total = s.weigh(live)
		dropped := false
		drop := func(unfit func(int, Suggestion) bool) bool {
			for i, suggestion := range best {
				if unfit(i, suggestion) {
					live[suggestion.Addition], dropped = false, true
				}
			}
			return dropped
		}
		// What goes for being too wide leaves its prompts to narrower additions, so those are judged afterwards.
		if !drop(func(_ int, g Suggestion) bool { return s.tooWide(g, least) }) &&
			!drop(func(i int, g Suggestion) bool { return g.Saves < least || i >= limit+(len(best)-limit)/2 && i >= limit }) {
			return best, total
		}
	}
}

// tooWide reports whether the user tends to decline what a suggestion approves, or a single narrower one would save nearly as much.
func (s *Suggester) tooWide(g Suggestion, least int) bool {
	for _, shared := range g.shared {
		if shared >= least && g.Saves-shared < max(least, 1) {
			return true
		}
	}
	return g.Saves < acceptedPerDeclined*s.against[Addition{Kind: g.Kind, Name: g.Name, Exact: g.Exact}]
}
