package match

import (
	"context"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
)

// Data is what a policy sees as data.config.
type Data struct {
	Preset             string         `json:"preset"`
	StrictShell        bool           `json:"strict_shell"`
	DisableRules       []string       `json:"disable_rules"`
	AllowedDirectories []string       `json:"allowed_directories"`
	Commands           []config.Entry `json:"commands"`
	SafePatterns       []string       `json:"safe_patterns"`
	WithholdPatterns   []string       `json:"withhold_patterns"`
	Matches            Matches        `json:"matches"`
	Lifts              []Lift         `json:"lifts,omitempty"`
	Grants             []string       `json:"grants,omitempty"`
	ProtectedBranches  []string       `json:"protected_branches,omitempty"`
	AllowedHosts       []string       `json:"allowed_hosts,omitempty"`
}

// Matches are the places where a document meets the configuration.
type Matches struct {
	Entries  []EntryMatch   `json:"entries"`
	Safe     []PatternMatch `json:"safe"`
	Withhold []PatternMatch `json:"withhold"`
}

// PatternMatch is a pattern that matched a segment, or the whole command.
type PatternMatch struct {
	Segment *int   `json:"segment,omitempty"`
	Pattern string `json:"pattern"`
	File    string `json:"file"`
	// Text is what it matched.
	Text string `json:"text"`
}

// Match returns the settings with their matches in a document. With an error, it returns those found so far.
func (r *Rules) Match(ctx context.Context, doc *document.Input, programs *catalog.Catalog) (Data, error) {
	s := r.settings
	data := Data{
		Preset: s.Preset, StrictShell: s.StrictShell, DisableRules: s.DisableRules, AllowedDirectories: s.AllowedDirectories,
		Commands: s.Commands, SafePatterns: s.SafePatterns, WithholdPatterns: s.WithholdPatterns,
		Grants: s.Grants, ProtectedBranches: s.ProtectedBranches, AllowedHosts: s.AllowedHosts,
		Matches: Matches{[]EntryMatch{}, []PatternMatch{}, []PatternMatch{}},
	}
	if doc.Command == "" {
		return data, nil
	}
	m := &matcher{matching{ctx: ctx}, doc, programs}
	for i := range doc.Segments {
		for _, e := range r.entries {
			if !m.spend(1, 0) {
				return data, m.err
			}
			data.Matches.Entries = append(data.Matches.Entries, m.entry(e, &doc.Segments[i])...)
		}
	}
	data.Lifts = m.lifts(data.Matches.Entries)
	if match, ok := m.first(r.withhold, doc.Command); ok {
		data.Matches.Withhold = append(data.Matches.Withhold, match)
	}
	for _, segment := range doc.Segments {
		if match, ok := m.first(r.safe, segment.Text); ok {
			match.Segment = new(segment.Index)
			data.Matches.Safe = append(data.Matches.Safe, match)
		}
	}
	// A bad pattern is a broken configuration whether or not this command reached it.
	for _, p := range slices.Concat(r.argRegexes, r.withhold, r.safe) {
		if !m.spend(1, 0) {
			break
		}
		if _, err := p.compiled(); err != nil {
			m.fail(p, err)
		}
	}
	return data, m.err
}

func (m *matching) first(patterns []*pattern, text string) (PatternMatch, bool) {
	if len(patterns) == 0 {
		return PatternMatch{}, false
	}
	runes := []rune(strings.TrimSpace(text))
	for _, p := range patterns {
		if found := m.find(p, runes); found != nil {
			return PatternMatch{Pattern: p.text, File: p.file, Text: found.String()}, true
		}
	}
	return PatternMatch{}, false
}

// Any reports whether the configuration has something to say about the command.
func (d Data) Any() bool {
	return d.StrictShell || len(d.Matches.Entries)+len(d.Matches.Safe)+len(d.Matches.Withhold) > 0
}
