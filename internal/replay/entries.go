package replay

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
)

// The longest entries that are proposed: in words where more may follow, and otherwise in bytes.
const (
	maxWords = 5
	maxExact = 80
)

// readingVerbs are last words after which a program that the catalog lacks probably takes only a thing to look at.
const readingVerbs = "list ls show get view describe status search find info diff log logs check lint test"

// entriesFor returns the entries that may be proposed for a segment: its exact words, and then, where
// further words cannot choose another kind of work, the words that it starts with.
func entriesFor(doc *document.Input, s document.Segment, programs *catalog.Catalog) (entries []Addition) {
	words := NarrowEntry(doc, s, programs)
	if len(words) == 0 || len(words) > maxWords {
		return nil
	}
	if all := strings.Join(s.Argv, " "); len(all) <= maxExact &&
		!slices.ContainsFunc(s.Argv, func(word string) bool { return word == "" || !plain(word, entryMarks+"=") }) {
		entries = append(entries, Addition{Kind: Entry, Name: all, Exact: true})
	}
	prefix := Addition{Kind: Entry, Name: strings.Join(words, " ")}
	if !s.Catalogued {
		if len(words) > 1 && slices.Contains(strings.Fields(readingVerbs), words[len(words)-1]) {
			entries = append(entries, prefix)
		}
		return entries
	}
	// `make test` also starts `make test deploy`, and `git checkout` does far more than the `git checkout -b` that was seen.
	page := programs.Page(s.Program, s.Subcommand...)
	if page == nil || len(s.Tasks) == 0 && (len(page.Subcommands) > 0 || !hasAny(page.Tags, s.Tags...)) || takesMoreTasks(s, words, programs) {
		return entries
	}
	except := widening(s, programs)
	if usesAny(s, except) {
		return entries
	}
	prefix.Except = strings.Join(except, " ")
	return append(entries, prefix)
}

func takesMoreTasks(s document.Segment, words []string, programs *catalog.Catalog) bool {
	var longer []command.Word
	for _, text := range slices.Concat(words[1:], []string{"another"}) {
		longer = append(longer, command.Lit(text))
	}
	described := programs.Describe(s.Program, longer, func(command.Word) bool { return false })
	return len(described.WithRole(catalog.RoleTask)) > len(s.Tasks)
}

// widening returns the flags that turn a segment's command into another kind of work, as --no-verify and --amend do to git commit.
func widening(s document.Segment, programs *catalog.Catalog) (flags []string) {
	page := programs.Page(s.Program, s.Subcommand...)
	if page == nil {
		return nil
	}
	for _, flag := range page.Flags {
		// A flag such as --help clears the tags too, but takes the effects with them.
		stillActs := !slices.ContainsFunc(page.Effects, func(e document.Effect) bool { return slices.Contains(flag.Clears, string(e)) })
		if !tameKind(flag.Effects, flag.Tags) || hasAny(flag.Clears, page.Tags...) && stillActs {
			flags = append(flags, slices.MaxFunc(flag.Spellings, func(a, b string) int { return len(a) - len(b) }))
		}
	}
	return flags
}

func usesAny(s document.Segment, flags []string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool {
		_, named := s.Flags[flag]
		return named || slices.Contains(s.Argv, flag)
	})
}

// covering lists the words of the entries that would speak of a segment, as it is written or as the catalog reads it.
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
