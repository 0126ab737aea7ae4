package config

import (
	"slices"
	"strings"
	"time"

	"regate/internal/catalog"
	"regate/internal/document"
)

// Rules are the entries and patterns of some files, ready to be matched.
type Rules struct {
	entries        []*entry
	safe, withhold []*pattern
	argRegexes     []*pattern
	// parts counts the commands, subcommands and flags of the entries.
	parts int
}

// Size is about how many things each segment is compared with.
func (r *Rules) Size() int { return r.parts + len(r.safe) + len(r.withhold) + len(r.argRegexes) }

// WithoutRules returns the settings less their entries and patterns.
func (s *Settings) WithoutRules() *Settings {
	bare := &Settings{File: s.File}
	bare.Commands, bare.SafePatterns, bare.WithholdPatterns = nil, nil, nil
	return bare
}

// entry is an Entry taken apart.
type entry struct {
	// env are the assignments that the entry starts with, and words the rest.
	env, words    []string
	flagsWithArgs []string
	file          string
	objectsOnly   bool
	root          *level
}

// level is an entry's own command, or one of its subcommands.
type level struct {
	words    []string
	allow    Allow
	rules    []rule
	children []*level
	// byWords finds a child at once. No file may take long to unite, or it could use up the hook's deadline.
	byWords map[string]*level
}

type rule struct {
	*Rule
	verdict document.Verdict
	regex   *pattern
}

func (r *Rules) addEntry(e Entry, from *Source) {
	words := strings.Fields(e.Command)
	program := max(slices.IndexFunc(words, func(word string) bool { return strings.Index(word, "=") < 1 }), 0)
	r.entries = append(r.entries, &entry{
		env: words[:program], words: words[program:], flagsWithArgs: e.FlagsWithArgs,
		file: from.Path, objectsOnly: from.objectsOnly,
		root: r.newLevel(Subcommand{Allow: e.Allow, Ask: e.Ask, Deny: e.Deny}, from.Path),
	})
}

func (r *Rules) newLevel(sub Subcommand, file string) *level {
	l := &level{words: strings.Fields(sub.Subcommand)}
	r.parts++
	for _, candidate := range []rule{{Rule: sub.Deny, verdict: document.Deny}, {Rule: sub.Ask, verdict: document.Ask}} {
		if candidate.Rule == nil {
			continue
		}
		if candidate.ArgRegex != "" {
			candidate.regex = newPattern(candidate.ArgRegex, wholeWords, file)
			r.argRegexes = append(r.argRegexes, candidate.regex)
		}
		l.rules, r.parts = append(l.rules, candidate), r.parts+len(candidate.Flags)
	}
	if sub.Allow != nil {
		l.allow = *sub.Allow
	}
	for _, child := range l.allow.Subcommands {
		l.adopt(r.newLevel(child, file))
	}
	return l
}

// adopt unites a subcommand that is listed twice, so that the rules of both count.
func (l *level) adopt(child *level) {
	words := strings.Join(child.words, " ")
	twin := l.byWords[words]
	if twin == nil {
		if l.byWords == nil {
			l.byWords = map[string]*level{}
		}
		l.children, l.byWords[words] = append(l.children, child), child
		return
	}
	twin.rules = append(twin.rules, child.rules...)
	if twin.allow.Subcommands == nil {
		twin.allow.Subcommands = child.allow.Subcommands
	}
	for _, grandchild := range child.children {
		twin.adopt(grandchild)
	}
}

func (r *Rules) addPatterns(from *Source) {
	for _, text := range from.SafePatterns {
		r.safe = append(r.safe, newPattern(text, atStart, from.Path))
	}
	for _, text := range from.WithholdPatterns {
		r.withhold = append(r.withhold, newPattern(text, anywhere, from.Path))
	}
}

// Data is what a policy sees as data.config.
type Data struct {
	Preset             string   `json:"preset"`
	StrictShell        bool     `json:"strict_shell"`
	DisableRules       []string `json:"disable_rules"`
	AllowedDirectories []string `json:"allowed_directories"`
	Commands           []Entry  `json:"commands"`
	SafePatterns       []string `json:"safe_patterns"`
	WithholdPatterns   []string `json:"withhold_patterns"`
	Matches            Matches  `json:"matches"`
	// Alone has the built-in bundle judge this configuration and nothing else.
	Alone bool `json:"alone,omitempty"`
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
func (s *Settings) Match(doc *document.Input, programs *catalog.Catalog) (Data, error) {
	data := Data{
		Preset: s.Preset, StrictShell: s.StrictShell, DisableRules: s.DisableRules, AllowedDirectories: s.AllowedDirectories,
		Commands: s.Commands, SafePatterns: s.SafePatterns, WithholdPatterns: s.WithholdPatterns,
		Matches: Matches{[]EntryMatch{}, []PatternMatch{}, []PatternMatch{}},
	}
	if doc.Command == "" {
		return data, nil
	}
	m := &matcher{matching{deadline: time.Now().Add(matchingTime)}, doc, programs}
	for i := range doc.Segments {
		for _, e := range s.Rules.entries {
			data.Matches.Entries = append(data.Matches.Entries, m.entry(e, &doc.Segments[i])...)
		}
	}
	if match, ok := m.first(s.Rules.withhold, doc.Command); ok {
		data.Matches.Withhold = append(data.Matches.Withhold, match)
	}
	for _, segment := range doc.Segments {
		if match, ok := m.first(s.Rules.safe, segment.Text); ok {
			match.Segment = new(segment.Index)
			data.Matches.Safe = append(data.Matches.Safe, match)
		}
	}
	// A bad pattern is a broken configuration whether or not this command reached it.
	for _, p := range slices.Concat(s.Rules.argRegexes, s.Rules.withhold, s.Rules.safe) {
		if m.late() {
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
