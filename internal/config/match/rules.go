// Package match states where a configuration's entries and patterns meet a command.
// What follows from that is judged in policies/regate/configured.
package match

import (
	"slices"
	"strings"

	"regate/internal/config"
	"regate/internal/document"
)

// Rules are the entries and patterns of some files, ready to be matched.
type Rules struct {
	entries        []*entry
	safe, withhold []*pattern
	argRegexes     []*pattern
	settings       *config.Settings
}

// New takes the entries and patterns of some settings apart.
func New(settings *config.Settings) *Rules {
	r := &Rules{settings: settings}
	for _, e := range settings.Entries {
		r.addEntry(e.Entry, e.From)
	}
	for _, from := range settings.Sources {
		r.addPatterns(from)
	}
	return r
}

// entry is an Entry taken apart.
type entry struct {
	// env are the assignments that the entry starts with, and words the rest.
	env, words    []string
	flagsWithArgs []string
	file          string
	objectsOnly   bool
	exact         bool
	lift          string
	root          *level
}

// level is an entry's own command, or one of its subcommands.
type level struct {
	words    []string
	allow    config.Allow
	rules    []rule
	children []*level
	// byWords finds a child at once, so that a file with thousands of subcommands takes linear time.
	byWords map[string]*level
}

type rule struct {
	*config.Rule
	verdict document.Verdict
	regex   *pattern
}

func (r *Rules) addEntry(e config.Entry, from *config.Source) {
	words := strings.Fields(e.Command)
	program := max(slices.IndexFunc(words, func(word string) bool { return strings.Index(word, "=") < 1 }), 0)
	r.entries = append(r.entries, &entry{
		env: words[:program], words: words[program:], flagsWithArgs: e.FlagsWithArgs,
		file: from.Path, objectsOnly: from.ObjectsOnly, exact: e.Exact, lift: e.Lift,
		root: r.newLevel(config.Subcommand{Allow: e.Allow, Ask: e.Ask, Deny: e.Deny}, from.Path),
	})
}

func (r *Rules) newLevel(sub config.Subcommand, file string) *level {
	l := &level{words: strings.Fields(sub.Subcommand)}
	for _, candidate := range []rule{{Rule: sub.Deny, verdict: document.Deny}, {Rule: sub.Ask, verdict: document.Ask}} {
		if candidate.Rule == nil {
			continue
		}
		if candidate.ArgRegex != "" {
			candidate.regex = newPattern(candidate.ArgRegex, wholeWords, file)
			r.argRegexes = append(r.argRegexes, candidate.regex)
		}
		l.rules = append(l.rules, candidate)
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

func (r *Rules) addPatterns(from *config.Source) {
	for _, text := range from.SafePatterns {
		r.safe = append(r.safe, newPattern(text, atStart, from.Path))
	}
	for _, text := range from.WithholdPatterns {
		r.withhold = append(r.withhold, newPattern(text, anywhere, from.Path))
	}
}
