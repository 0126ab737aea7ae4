package roles

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"regate/internal/analysis/command"
	"regate/internal/analysis/inner"
	"regate/internal/analysis/output"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// GivenText is what a program is likely to be given to run, with command.Gap for parts that are not known.
// It serves only objections, so whatever cannot be found out is left out.
type GivenText struct {
	Text string
	// File is where the text lies on disk, if it does.
	File string
}

// WordTexts returns the texts that a word may have.
func WordTexts(s *segment.Segment, word command.Word) []GivenText {
	if word.Certainty != command.Opaque {
		var texts []GivenText
		for _, value := range word.Candidates()[:min(len(word.Candidates()), limit.ProgramTexts)] {
			texts = append(texts, GivenText{Text: value})
		}
		return texts
	}
	if source := word.PartialSource(); source != command.Gap {
		return []GivenText{{Text: source}}
	}
	return printedBy(s, word.From)
}

// InputTexts returns what reaches a command's input: a here-document, a pipe or a redirect, its own or a wrapper's.
func InputTexts(s *segment.Segment) []GivenText {
	if text := inner.LikelyText(s, s.Command.Stdin); text != "" && strings.TrimSpace(text) != command.Gap {
		return []GivenText{{Text: text}}
	}
	if len(s.Command.Stdin.From) > 0 {
		return printedBy(s, s.Command.Stdin.From)
	}
	return redirected(s)
}

func redirected(s *segment.Segment) []GivenText {
	for outer := s; ; outer = s.Call.Segments[*outer.Parent] {
		for _, r := range slices.Backward(outer.Command.Redirects) {
			if r.FD == 0 && r.Access == document.Read {
				return FileTexts(outer, outer.Cwd, r.Target)
			}
		}
		if outer.Parent == nil {
			return nil
		}
	}
}

// printedBy returns what some segments print, provided that each only prints its words or its files.
func printedBy(s *segment.Segment, from []int) []GivenText {
	var texts []GivenText
	for _, index := range from {
		if s.Call.Budget.Steps(10); index >= s.Index || !s.Call.Budget.CanSpare(0) {
			return nil
		}
		source := s.Call.Segments[index]
		switch d := &source.Description; {
		case d.Prints == catalog.OutputArguments, d.Prints == catalog.OutputFormatted:
			texts = append(texts, GivenText{Text: inner.LikelyText(s, output.OfWords(source))})
		case !printsFiles(d) && !copiesInput(d):
			return nil
		case len(d.WithRole(catalog.RoleRead)) > 0:
			for _, word := range d.WithRole(catalog.RoleRead) {
				texts = append(texts, FileTexts(source, source.Dir, word)...)
			}
		case len(source.Command.Stdin.From) == 0:
			texts = append(texts, InputTexts(source)...)
		}
	}
	return texts
}

// printsFiles reports a program such as cat, or a cmdlet such as Get-Content.
func printsFiles(d *catalog.Description) bool {
	return d.Output != nil && d.Output.Kind == catalog.OutputInput || d.Returns == catalog.ReturnsText && len(d.WithRole(catalog.RoleRead)) > 0
}

// copiesInput reports a program such as tee.
func copiesInput(d *catalog.Description) bool { return slices.Contains(d.Tags, "copies-input") }

// FileTexts returns what the files that a word names hold by the time the segment runs.
func FileTexts(s *segment.Segment, dir string, word command.Word) []GivenText {
	if word.Text == command.InputPipe {
		return printedBy(s, word.From)
	}
	if word.Certainty > command.OneOf || s.Remote {
		return nil
	}
	// Nothing that is approved depends on these files, so a change to one makes nothing stale.
	disk := s.Call.Paths
	defer disk.ForgetLookups()()
	var texts []GivenText
	for _, name := range word.Candidates() {
		abs, ok := disk.Real(dir, name, true)
		if !ok || disk.IsSecret(abs) || !s.Call.Budget.CanSpare(0) {
			continue
		}
		written, replaced := WrittenBefore(s, abs)
		if content, err := disk.ReadFile(abs); err == nil && !replaced && len(content) <= limit.SQLFileBytes {
			// SQL Server's tools save scripts as UTF-16.
			content, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
			texts = append(texts, GivenText{string(content), abs})
		}
		texts = append(texts, written...)
	}
	return texts
}

// WrittenBefore returns what earlier segments write to a file, and whether that takes the place of what is on disk.
func WrittenBefore(s *segment.Segment, abs string) (texts []GivenText, replaced bool) {
	for _, earlier := range slices.Backward(s.Call.Segments[:s.Index]) {
		s.Call.Budget.Items(1 + len(earlier.Paths))
		at := slices.IndexFunc(earlier.Paths, func(p document.Path) bool { return p.Abs == abs && p.Access == document.Write })
		if at < 0 || !earlier.Paths[at].Redirect && !copiesInput(&earlier.Description) {
			continue
		}
		texts = append(printedBy(s, command.Union(earlier.StdinFrom, []int{earlier.Index})), texts...)
		if earlier.Flags["--append"] == nil && !slices.ContainsFunc(earlier.Redirects, func(r document.Redirect) bool { return r.Op == ">>" }) {
			return texts, true
		}
	}
	return texts, false
}
