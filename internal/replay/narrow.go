package replay

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/audit/credential"
	"regate/internal/catalog"
	"regate/internal/document"
)

// entryMarks are the only punctuation in a proposed entry, which can thus be pasted into a shell or JSON.
const entryMarks = "./@:+_-"

// NarrowEntry returns the words of an entry that would approve a segment and
// little else, or nil if there is none that is safe to propose.
//
// An entry approves whatever follows its words, so they must already say what
// is done: a subcommand, a task, a build tool or one of the project's scripts.
func NarrowEntry(doc *document.Input, s document.Segment, programs *catalog.Catalog) []string {
	if len(s.Argv) == 0 || !tame(doc, s) || slices.ContainsFunc(s.Unknowns, func(u document.Unknown) bool {
		return strings.HasPrefix(u.Text, "variable ")
	}) {
		return nil
	}
	var words []string
	if s.Catalogued {
		words = knownWords(s, programs)
	} else {
		words = unknownWords(doc, s, programs)
	}
	entry := strings.Join(words, " ")
	if len(words) == 0 || !hasPrefix(s.Argv, words) || !plain(entry, " "+entryMarks) || credential.Holds(entry) {
		return nil
	}
	return words
}

// tame reports whether a segment runs nothing it is given, and does nothing that outlasts the project's files.
func tame(doc *document.Input, s document.Segment) bool {
	wraps := slices.ContainsFunc(doc.Segments[s.Index+1:], func(inner document.Segment) bool {
		return !inner.Indirect && inner.Parent != nil && *inner.Parent == s.Index
	})
	return !wraps && !s.Remote && len(s.CodeFrom) == 0 && len(s.URLs) == 0 && tameKind(s.Effects, s.Tags)
}

func tameKind(effects []document.Effect, tags []string) bool {
	return !hasAny(tags, "runner", "links", "skips-hooks", "wipes-disk", "changes-policy") &&
		!slices.ContainsFunc(effects, func(e document.Effect) bool {
			return e != document.EffectWrite && e != document.EffectRunProjectCode && e != document.EffectRemoteRead
		})
}

func knownWords(s document.Segment, programs *catalog.Catalog) []string {
	words := slices.Concat(s.Argv[:1], s.Subcommand)
	switch {
	case len(s.Tasks) > 0:
		// Up to the last task, which also keeps `pnpm test` as it was written.
		end := slices.Index(s.Argv, s.Tasks[len(s.Tasks)-1])
		return s.Argv[:end+1]
	case slices.Contains(s.Tags, "task") || openEnded(s, programs):
		return nil
	case hasAny(s.Tags, "build", "test", "lint", "format", "record"):
		return words
	}
	// With no such tag, running code is an interpreter's work, writing is what
	// cp and sed do to any file, and an unknown flag could be any other as well.
	return nil
}

// openEnded reports whether one more word would choose what a command does, as after a bare `make`.
func openEnded(s document.Segment, programs *catalog.Catalog) bool {
	var words []command.Word
	for _, text := range slices.Concat(s.Subcommand, []string{"another"}) {
		words = append(words, command.Lit(text))
	}
	longer := programs.Describe(s.Program, words, func(command.Word) bool { return false })
	return len(longer.WithRole(catalog.RoleTask)) > 0 || len(s.Subcommand) == 0 && len(longer.Unknowns) > 0
}

// runningVerbs are subcommands under which a program that the catalog lacks probably runs its arguments.
const runningVerbs = "run exec execute eval x sh shell cmd command call invoke spawn start launch script repl ssh sudo with env do watch dlx"

func unknownWords(doc *document.Input, s document.Segment, programs *catalog.Catalog) []string {
	if programs.Has(path.Base(s.Argv[0])) || len(s.StdinFrom) > 0 ||
		slices.ContainsFunc(s.Redirects, func(r document.Redirect) bool { return r.FD == 0 }) {
		return nil
	}
	if s.Executable != "" {
		// An entry's relative path counts from the project's root.
		if s.Executable != path.Join(doc.Project, s.Argv[0]) || strings.Contains(s.Argv[0], "..") {
			return nil
		}
		if len(s.Argv) == 1 {
			return s.Argv
		}
	}
	if len(s.Argv) < 2 || !isVerb(s.Argv[1]) {
		return nil
	}
	// Any word may be where a wrapper's inner command starts.
	for i, word := range s.Argv[1:] {
		followed := i+2 < len(s.Argv)
		if word == "--" || slices.Contains(strings.Fields(runningVerbs), word) || followed && programs.Has(word) {
			return nil
		}
	}
	words := s.Argv[:2]
	for len(words) < len(s.Argv) && isVerb(s.Argv[len(words)]) {
		words = s.Argv[:len(words)+1]
	}
	return words
}

func isVerb(word string) bool {
	return word != "" && 'a' <= word[0] && word[0] <= 'z' && plain(word, ":_-") && !strings.ContainsAny(word, "0123456789")
}

// plain reports whether text has only ASCII letters, digits and the given marks.
func plain(text, marks string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune(marks, r)
	})
}

func hasPrefix(words, prefix []string) bool {
	return len(words) >= len(prefix) && slices.Equal(words[:len(prefix)], prefix)
}

func hasAny(list []string, wanted ...string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return slices.Contains(wanted, item) })
}
