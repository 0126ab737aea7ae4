package inner

import (
	"slices"
	"strings"
	"unicode"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/document"
)

// checkRunner doubts what a runner may change about the command that it has just been followed into.
func checkRunner(s *segment.Segment, words []command.Word) {
	for _, word := range s.Command.Words[1:] {
		if word.Known() && mentionsVariable(word.Text) {
			s.Unresolved(word.Text + ", in which " + s.Program + " may expand a name")
		}
	}
	if s.Description.Runs.Packages == "" || len(s.Call.Segments) <= s.Index+1 {
		return
	}
	// `pnpm -r exec` runs in other directories, which matters unless the command is a step of the build on files below them.
	inner := s.Call.Segments[s.Index+1]
	isStep := slices.ContainsFunc(inner.Tags, func(tag string) bool { return command.Listed("build test lint format", tag) })
	if !isStep || slices.ContainsFunc(inner.Paths, func(p document.Path) bool { return strings.Contains(p.Text, "..") && !strings.HasSuffix(p.Text, "...") }) {
		s.Unresolved("the packages in which " + words[0].Text + " runs")
	}
}

// mentionsVariable reports $NAME or ${NAME}, which pipenv and cross-env expand though the shell has not.
func mentionsVariable(text string) bool {
	return slices.ContainsFunc(strings.Split(text, "$")[1:], func(rest string) bool {
		return rest != "" && (strings.ContainsAny(rest[:1], "_{(") || unicode.IsUpper(rune(rest[0])))
	})
}
