package match

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
)

// EntryMatch says that an entry speaks of a segment.
type EntryMatch struct {
	Segment int `json:"segment"`
	// Words are those of the entry and its subcommands that the segment has.
	Words string `json:"words"`
	File  string `json:"file"`
	// Trusted is set if the entry's file may approve.
	Trusted bool `json:"trusted"`
	// AsWritten is set if the segment is the command as the entry writes it, and not only
	// something like it, such as ./git for git. Only such a match may approve.
	AsWritten bool `json:"exact"`
	// Listed is false if the entry lists subcommands and this is none of them.
	Listed bool `json:"listed"`
	// Covers are the inner commands whose programs lie within Words.
	Covers []int       `json:"covers"`
	Rules  []RuleMatch `json:"rules"`
	// AnyPath are the arguments that may name any path.
	AnyPath []string `json:"any_path"`
	// lift is the built-in rule that the entry names, and words are Words apart.
	lift  string
	words []string
}

// RuleMatch is an "ask" or "deny" that applies to a segment, whether or not it fires.
type RuleMatch struct {
	Verdict document.Verdict `json:"verdict"`
	Message string           `json:"message"`
	// Arguments are the words after those that the rule belongs to.
	Arguments    []string `json:"arguments"`
	Flags        []Flag   `json:"flags"`
	Regex        string   `json:"regex"`
	RegexMatched bool     `json:"regex_matched"`
}

// Flag is a rule's flag, with what the catalog makes of it after the subcommand and before it.
// A cluster such as -rf stands for several flags.
type Flag struct {
	Text   string              `json:"text"`
	Named  map[string][]string `json:"named,omitempty"`
	Global map[string][]string `json:"global,omitempty"`
}

type matcher struct {
	matching
	doc      *document.Input
	programs *catalog.Catalog
}

// word is an argument that is no flag, with the arguments that follow it.
type word struct {
	text  string
	after []string
}

// entry reads a segment in two ways: word for word, and as the catalog does,
// which sees through aliases and the flags that stand between the words.
func (m *matcher) entry(e *entry, s *document.Segment) []EntryMatch {
	if len(s.Argv) == 0 {
		return nil
	}
	named, exact := m.names(e.words[0], s)
	for _, assignment := range e.env {
		name, value, _ := strings.Cut(assignment, "=")
		given, ok := s.Env[name]
		named = named && ok && given == value
	}
	if !named || !m.spend(0, 1) {
		return nil
	}
	prefix, args := e.words[1:], s.Argv[1:]
	parsed := locate(slices.Concat(s.Subcommand, s.Operands), args)
	isParsed := startsWith(parsed, prefix)
	if isParsed {
		parsed = parsed[len(prefix):]
	}

	var matches []EntryMatch
	isWritten := len(args) >= len(prefix) && slices.Equal(args[:len(prefix)], prefix)
	if isWritten {
		args = args[len(prefix):]
		written := operands(args, e.flagsWithArgs)
		match, taken := m.descend(e, s, args, written)
		// A flag that the entry does not declare may have taken what looks like the subcommand.
		doubted := s.Catalogued && isParsed && taken > 0 && len(args)-len(written[taken-1].after) > taken &&
			!startsWith(parsed, texts(written[:taken]))
		match.AsWritten = exact && !doubted
		if !e.exact || len(match.words) == len(s.Argv) {
			matches = append(matches, match)
		}
	}
	if isParsed {
		match, taken := m.descend(e, s, args, parsed)
		match.AsWritten = exact && isWritten && s.Catalogued && len(s.Unknowns) == 0
		if e.exact {
			// An exact entry still objects to `git -C x push` for `git push`, but approves only its own words.
			match.AsWritten = false
		}
		hasMore := len(parsed) > taken || len(s.Flags) > 0
		if (!e.exact || !hasMore) && (len(matches) == 0 || match.Words != matches[0].Words) {
			matches = append(matches, match)
		}
	}
	return matches
}

// names reports whether a word names the segment's program, and whether it names that very file.
func (m *matcher) names(program string, s *document.Segment) (named, exact bool) {
	written, program := slashed(s.Argv[0]), slashed(config.ExpandHome(program, m.doc.Home))
	same := func(a, b string) bool { return a == b || m.doc.Shell == document.PowerShell && strings.EqualFold(a, b) }
	if !strings.Contains(program, "/") {
		// Where the disk ignores case, GIT runs git.
		named = strings.EqualFold(program, s.Program) || strings.EqualFold(program, path.Base(written))
		return named, s.Executable == "" && (same(program, s.Program) || same(program, path.Base(written)))
	}
	if !strings.Contains(written, "/") {
		return same(path.Base(program), written), false
	}
	named = same(path.Base(program), path.Base(written))
	if path.IsAbs(program) || strings.HasPrefix(program[1:], ":/") {
		return named, same(path.Clean(program), path.Clean(written)) && !strings.Contains(written, "..") || same(program, slashed(s.Executable))
	}
	// A relative path names a file of the project, not whatever lies there after a cd elsewhere.
	project := slashed(m.doc.Project)
	inProject := project != "" && strings.HasPrefix(slashed(s.Cwd)+"/", strings.TrimSuffix(project, "/")+"/")
	return named, inProject && same(strings.TrimPrefix(program, "./"), strings.TrimPrefix(written, "./")) ||
		project != "" && same(path.Join(project, program), slashed(s.Executable))
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// descend follows the longest listed subcommands, and returns how many words they took.
func (m *matcher) descend(e *entry, s *document.Segment, args []string, words []word) (EntryMatch, int) {
	match := EntryMatch{Segment: s.Index, File: e.file, Trusted: !e.objectsOnly, Rules: []RuleMatch{}, AnyPath: []string{}}
	matched, taken := slices.Clone(e.words), 0
	for l := e.root; l != nil; l = l.longest(words[taken:]) {
		if taken += len(l.words); len(l.words) > 0 {
			matched, args = append(matched, l.words...), words[taken-1].after
		}
		for _, r := range l.rules {
			match.Rules = append(match.Rules, m.rule(r, s, args, len(matched) == 1))
		}
		match.AnyPath = append(match.AnyPath, m.anyPath(l.allow, s, args, texts(words[taken:]), matched)...)
		match.Listed = l.allow.Subcommands == nil
	}
	match.Words, match.Covers = strings.Join(slices.Concat(e.env, matched), " "), m.covered(s, matched)
	match.lift, match.words = e.lift, matched
	return match, taken
}

func (l *level) longest(words []word) *level {
	var longest *level
	for _, child := range l.children {
		if startsWith(words, child.words) && (longest == nil || len(child.words) > len(longest.words)) {
			longest = child
		}
	}
	return longest
}

func (m *matcher) rule(r rule, s *document.Segment, args []string, ofProgram bool) RuleMatch {
	match := RuleMatch{Verdict: r.verdict, Message: r.Message, Arguments: args, Flags: []Flag{}, Regex: r.ArgRegex}
	if r.regex != nil {
		match.RegexMatched = m.find(r.regex, []rune(strings.Join(args, " "))) != nil
	}
	for _, text := range r.Flags {
		if !m.spend(0, 1) {
			// A rule cut down to no flags would always fire.
			match.Flags = append(match.Flags, Flag{Text: text})
			break
		}
		flag := Flag{Text: text}
		if s.Catalogued && len(s.Flags)+len(s.GlobalFlags) > 0 {
			flag.Named = m.spell(s.Program, s.Subcommand, text)
			// The -C of `git branch` is not the -C of `git`.
			if len(s.GlobalFlags) > 0 && ofProgram {
				flag.Global = m.spell(s.Program, nil, text)
			}
		}
		match.Flags = append(match.Flags, flag)
	}
	return match
}

// spell returns the names under which a flag would appear in a segment, if the catalog knows it.
func (m *matcher) spell(program string, subcommand []string, flag string) map[string][]string {
	description := m.describe(program, append(slices.Clone(subcommand), flag))
	for _, unknown := range description.Unknowns {
		if name, ok := strings.CutPrefix(unknown.Text, "flag "); ok && unknown.Kind == document.Uncatalogued && !strings.Contains(name, " ") {
			return nil
		}
	}
	return description.Flags
}

func (m *matcher) describe(program string, args []string) catalog.Description {
	words := make([]command.Word, len(args))
	for i, arg := range args {
		words[i] = command.Lit(arg)
	}
	return m.programs.Describe(program, words, func(command.Word) bool { return false })
}

// covered returns the descendants of a segment that start within the matched words, and go on with the rest of them.
func (m *matcher) covered(s *document.Segment, matched []string) []int {
	family := []int{s.Index}
	for _, inner := range m.doc.Segments[s.Index+1:] {
		if inner.Parent == nil || !slices.Contains(family, *inner.Parent) {
			continue
		}
		for start := 1; start < len(matched); start++ {
			if rest := matched[start:]; len(inner.Argv) >= len(rest) && slices.Equal(inner.Argv[:len(rest)], rest) {
				family = append(family, inner.Index)
				break
			}
		}
	}
	return family[1:]
}

// operands returns the arguments that are neither flags nor the values of the given flags.
func operands(args, flagsWithArgs []string) []word {
	var words []word
	for i := 0; i < len(args); i++ {
		switch {
		case slices.Contains(flagsWithArgs, args[i]):
			i++
		case args[i] == "-" || !strings.HasPrefix(args[i], "-"):
			words = append(words, word{args[i], args[i+1:]})
		}
	}
	return words
}

// locate finds words among the arguments. One that is spelt otherwise there is followed by all that are left.
func locate(texts, args []string) []word {
	words := make([]word, len(texts))
	for i, text := range texts {
		args = args[slices.Index(args, text)+1:]
		words[i] = word{text, args}
	}
	return words
}

func startsWith(words []word, prefix []string) bool {
	return len(words) >= len(prefix) && slices.Equal(texts(words[:len(prefix)]), prefix)
}

func texts(words []word) []string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return texts
}
