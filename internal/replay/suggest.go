package replay

import (
	"cmp"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// Suggestion is an entry for the configuration's "commands".
type Suggestion struct {
	Command string `json:"command"`
	// Saves is how many prompts it saves, some of them together with other suggestions.
	Saves int `json:"saves"`
	// Effects are those that were seen; they are not known unless Catalogued.
	Effects    []document.Effect `json:"effects"`
	Catalogued bool              `json:"catalogued"`
	Example    string            `json:"example"`
}

// Suggester finds the entries that would save the most prompts.
type Suggester struct {
	entries map[string]*Suggestion
	// needs counts the prompts by the entries that would together save them, one a line.
	needs map[string]int
	// refused has each entry that would cover what a policy objected to, or what is not tame.
	refused map[string]bool
	// declined counts, for each entry, the calls under it that were turned down at the time.
	declined map[string]int
}

// NewSuggester returns a Suggester that has seen nothing.
func NewSuggester() *Suggester {
	return &Suggester{map[string]*Suggestion{}, map[string]int{}, map[string]bool{}, map[string]int{}}
}

// maxWords is the length of the longest entry that is proposed.
const maxWords = 5

// acceptedPerDeclined lets a rare no pass: people also decline a command to say something else.
const acceptedPerDeclined = 20

// Add considers one call.
func (s *Suggester) Add(j Judged) {
	doc, decision := j.Current.Input, j.Current.Decision
	// A history that does not say whether there was a prompt is taken to have had one.
	saveable := decision.Verdict == document.None && len(decision.Withheld) == 0 && j.Call.Shell != "" &&
		(j.Met == document.Ask || j.Met == document.None) && !j.Declined && j.Agent.SparesPrompt(j.Gate.Machine(), doc, false)
	var needed []string
	for _, segment := range doc.Direct() {
		objected := slices.ContainsFunc(decision.Reasons, func(r document.Reason) bool {
			// These two object to a place, whatever the command, and no entry lifts them.
			return r.Segment != nil && doc.Starter(*r.Segment) == segment.Index && r.Rule != "outside-read" && r.Rule != "outside-write"
		})
		approved := slices.Contains(decision.Approved, segment.Index)
		switch {
		case objected || !approved && !tame(doc, segment):
			for _, entry := range covering(segment) {
				s.refused[entry] = true
			}
		case !approved && (j.Declined || j.Met == document.Deny):
			for _, entry := range covering(segment) {
				s.declined[entry]++
			}
		}
		if approved || !saveable {
			continue
		}
		programs, _ := j.Gate.Catalog()
		words := NarrowEntry(doc, segment, programs)
		if saveable = len(words) > 0 && len(words) <= maxWords; saveable {
			needed = append(needed, s.note(strings.Join(words, " "), segment, j.Use))
		}
	}
	if saveable && len(needed) > 0 {
		slices.Sort(needed)
		s.needs[strings.Join(slices.Compact(needed), "\n")]++
	}
}

// covering lists the entries that would speak of a segment, as it is written or as the catalog reads it.
func covering(segment document.Segment) []string {
	var entries []string
	for _, words := range [][]string{segment.Argv, slices.Concat([]string{segment.Program}, segment.Subcommand)} {
		for n := 1; n <= min(len(words), maxWords) && plain(words[n-1], entryMarks); n++ {
			entries = append(entries, strings.Join(words[:n], " "))
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

func (s *Suggester) note(entry string, segment document.Segment, use agent.Use) string {
	if s.entries[entry] == nil {
		s.entries[entry] = &Suggestion{Command: entry, Effects: []document.Effect{}, Catalogued: segment.Catalogued, Example: shown(use)}
	}
	for _, effect := range segment.Effects {
		if known := s.entries[entry]; !slices.Contains(known.Effects, effect) {
			known.Effects = append(known.Effects, effect)
		}
	}
	return entry
}

// Best returns at most limit entries, each of which saves at least least prompts,
// and how many prompts they save together.
func (s *Suggester) Best(limit, least int) (best []Suggestion, total int) {
	chosen := map[string]bool{}
	for entry := range s.entries {
		chosen[entry] = !s.refused[entry]
	}
	// Dropping an entry lowers the worth of those it is used with, so weigh them again until none is dropped.
	for dropped := true; dropped; {
		best, total = s.weigh(chosen)
		keep := len(best)
		if keep > limit {
			keep = limit + (keep-limit)/2
		}
		dropped = false
		for i, suggestion := range best {
			if i >= keep || suggestion.Saves < least || suggestion.Saves < acceptedPerDeclined*s.declined[suggestion.Command] {
				chosen[suggestion.Command], dropped = false, true
			}
		}
	}
	return best, total
}

// weigh returns those of the chosen entries that save a prompt, the best first.
func (s *Suggester) weigh(chosen map[string]bool) (ranked []Suggestion, total int) {
	saves := map[string]int{}
	for needs, prompts := range s.needs {
		used := map[string]bool{}
		for need := range strings.SplitSeq(needs, "\n") {
			used[shortestCover(chosen, need)] = true
		}
		if used[""] {
			continue
		}
		total += prompts
		for entry := range used {
			saves[entry] += prompts
		}
	}
	ranked = []Suggestion{}
	for entry, prompts := range saves {
		suggestion := *s.entries[entry]
		suggestion.Saves = prompts
		ranked = append(ranked, suggestion)
	}
	slices.SortFunc(ranked, func(a, b Suggestion) int { return cmp.Or(b.Saves-a.Saves, cmp.Compare(a.Command, b.Command)) })
	return ranked, total
}

// shortestCover returns the shortest chosen entry that starts the needed one, or "".
func shortestCover(chosen map[string]bool, need string) string {
	for i, r := range need + " " {
		if r == ' ' && chosen[need[:i]] {
			return need[:i]
		}
	}
	return ""
}
