package analysis

import (
	"slices"
	"sync"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

// find records what find's actions do to the files that may reach them, and returns what it prints.
func (s *segment) find() command.Stream {
	find := s.about.Find
	for _, root := range find.Roots {
		s.touch(root, use{access: document.Stat, recursive: true, follow: find.FollowLinks})
	}
	reaching := sync.OnceValue(s.filesByAction)
	for i, action := range find.Actions {
		switch action.Kind {
		case catalog.FindDelete:
			for _, root := range find.Roots {
				s.touch(root, use{access: document.Delete, recursive: true, partial: find.Filters()})
			}
			if files := reaching()[i]; find.Filters() && files.Certainty == command.OneOf {
				s.touch(files, use{access: document.Delete})
			}
		case catalog.FindRun:
			s.findRun(action, reaching()[i])
		}
	}
	if len(find.Actions) != 1 || find.Actions[0].Kind != catalog.FindPrint {
		return command.Stream{}
	}
	return command.Stream{Line: func() (command.Word, bool) {
		files := reaching()[0]
		_, files.EndsInNul = s.Flags["-print0"]
		return asLines(files, files.Values), files.Certainty == command.OneOf
	}}
}

func (s *segment) findRun(action catalog.FindAction, files command.Word) {
	if len(action.Command) == 0 {
		return
	}
	context := s.innerContext()
	context.Stdin = command.Stream{From: context.Stdin.From}
	if action.InDirectory {
		context.Cwd = ""
		files = files.AsUnknown()
		s.unknown(document.Unresolved, "the directory of each file found")
	}
	files.Many, files.From = action.Batched, []int{s.Index}
	if find := s.about.Find; files.Certainty == command.Opaque && !find.Filters() && !action.InDirectory {
		// With no test in the way, the starting points themselves reach the command.
		for _, root := range find.Roots {
			if root.Known() {
				s.start(command.Command{Context: context, Words: s.fill(action.Command, "{}", files.AsUnknown().Choice([]string{root.Text}))})
			}
		}
	}
	s.start(command.Command{Context: context, Words: s.fill(action.Command, "{}", files)})
}

// filesByAction returns for each action the word that stands for any file reaching it.
func (s *segment) filesByAction() []command.Word {
	find := s.about.Find
	words := make([]command.Word, len(find.Actions))
	complete := !find.FollowLinks && len(s.Unknowns) == 0
	for _, root := range find.Roots {
		complete = complete && root.Certainty <= command.OneOf && !slices.ContainsFunc(root.Candidates(), func(name string) bool {
			return !s.walk(name, func(printed string, f paths.Found) bool {
				file := catalog.FoundFile{Path: printed, Depth: f.Depth}
				// A starting point may be a link, which the walk has already gone through.
				if f.Depth > 0 {
					file.Type = &f.Type
				}
				reached, pruned := find.Visit(file)
				for i, truth := range reached {
					if truth != catalog.No {
						words[i].Values = append(words[i].Values, printed)
						words[i].Approximate = words[i].Approximate || truth == catalog.Maybe
					}
				}
				return !pruned
			})
		})
	}
	for i, word := range words {
		word.Text = "{}"
		if words[i] = word.Choice(word.Values); !complete {
			words[i] = word.AsUnknown()
		}
	}
	return words
}
