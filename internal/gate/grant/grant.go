// Package grant states where the user's own rules in an agent meet a call. The agent says what each rule
// covers, and this package tries it on every spelling: behind a wrapper, with other flags, through a link.
// What follows from that is judged in policies/regate/granted.
package grant

import (
	"slices"

	"regate/internal/agent"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// Match says that a rule bears on a segment.
type Match struct {
	Segment int              `json:"segment"`
	Verdict document.Verdict `json:"verdict"`
	Rule    string           `json:"rule"`
	File    string           `json:"file"`
	// Subject is the path or host that the rule covers, or empty for the command.
	Subject string `json:"subject"`
	// Unchecked is set if there was too much to look through, so that the rule may or may not apply.
	Unchecked bool `json:"unchecked"`
}

type finder struct {
	doc      *document.Input
	programs *catalog.Catalog
	disk     paths.FS
	// work counts comparisons of a rule with a spelling or a path, and listed the directory entries.
	work, listed int
}

// Limited returns, for each segment, the first rule that denies it or asks about it. A command in a script counts against the one that runs the script.
func Limited(doc *document.Input, limits []agent.Limit, programs *catalog.Catalog, disk paths.FS) (matches []Match) {
	limits = slices.DeleteFunc(slices.Clone(limits), func(l agent.Limit) bool { return l.Shell != "" && l.Shell != doc.Shell })
	f := &finder{doc: doc, programs: programs, disk: disk}
	for i := 0; i < len(doc.Segments) && len(limits) > 0; i++ {
		if match, ok := f.limited(&doc.Segments[i], limits); ok {
			match.Segment = doc.Starter(i)
			matches = append(matches, match)
		}
	}
	return matches
}

func (f *finder) limited(s *document.Segment, limits []agent.Limit) (Match, bool) {
	lines, places := f.spellings(s), f.places(s)
	size := len(places) + len(s.URLs) + len(s.Argv)/8
	for _, line := range lines {
		size += 1 + len(line)/100
	}
	for _, l := range limits {
		if f.work += size; f.work > limit.RuleComparisons {
			return matchOf(l.Rule, "", true), true
		}
		if l.Line != nil && slices.ContainsFunc(lines, l.Line) || f.hasWords(s, l) {
			return matchOf(l.Rule, "", false), true
		}
		for _, p := range places {
			if covers, _ := applies(l, p.Access, p.Abs); covers {
				return matchOf(l.Rule, p.Abs, false), true
			}
		}
		for _, url := range s.URLs {
			if l.Host != nil && l.Host(url.Host) {
				return matchOf(l.Rule, url.Host, false), true
			}
		}
	}
	for _, p := range places {
		if !descends(s, p) {
			continue
		}
		if match, ok := f.search(p, limits); ok {
			return match, true
		}
	}
	return Match{}, false
}

// Allowed returns the rules that allow the segments which are not approved yet.
func Allowed(doc *document.Input, grants agent.Grants, approved []int) (matches []Match) {
	for i := 0; i < len(doc.Direct()) && grants.Allowing != nil; i++ {
		if slices.Contains(approved, i) {
			continue
		}
		if rule, ok := grants.Allowing(doc, &doc.Segments[i]); ok {
			matches = append(matches, Match{Segment: i, Verdict: rule.Verdict, Rule: rule.Text, File: rule.File})
		}
	}
	return matches
}

func matchOf(rule agent.Rule, subject string, unchecked bool) Match {
	return Match{Verdict: rule.Verdict, Rule: rule.Text, File: rule.File, Subject: subject, Unchecked: unchecked}
}
