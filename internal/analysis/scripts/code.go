package scripts

import (
	"regate/internal/analysis/command"
	"regate/internal/analysis/inline"
	"regate/internal/analysis/roles"
	"regate/internal/catalog"
	"regate/internal/document"
)

// inlineCode reads the code in a command's words and on its input, and a file that the same command has written.
func (s *starter) inlineCode(language string) {
	s.whole = false
	var texts []roles.GivenText
	if words := s.reading.WithRole(catalog.RoleSource); len(words) == 1 {
		texts = roles.WordTexts(s.Segment, words[0])
	} else if len(words) > 1 {
		texts = []roles.GivenText{{Text: command.Outline(words, "\n")}}
	} else if s.reading.Stdin == catalog.StdinCode {
		texts = roles.InputTexts(s.Segment)
	}
	for _, word := range s.reading.WithRole(catalog.RoleRun) {
		if abs, ok := s.Call.Paths.Real(s.reading.Dir, word.Text, true); ok && word.Known() && !s.Remote {
			written, _ := roles.WrittenBefore(s.Segment, abs)
			for _, t := range written {
				texts = append(texts, roles.GivenText{Text: t.Text, File: abs})
			}
		}
	}
	for _, t := range texts {
		s.scan(language, t.File, command.Script{Context: s.context(s.reading.Dir), Source: t.Text})
	}
}

// scan records the commands that a program starts, and the trees that it removes.
func (s *starter) scan(language, file string, script command.Script) {
	s.whole = false
	place := inline.Place{Dir: script.Cwd, Home: s.host.Home()}
	if s.Remote {
		place.Home = "~"
	}
	s.within(file, script.Source, script.Context, nil, func() {
		for _, found := range inline.Scan(inline.Language(language), script.Source, place, s.Call.Budget) {
			cmd := command.Command{Context: script.Context, Shell: document.Bash, Text: found.Text, Words: wordsOf(found.Argv)}
			switch cmd.Cwd = found.Dir; {
			case found.Line != "":
				s.Call.Runner.Walk(document.Bash, command.Script{Context: cmd.Context, Source: found.Line, Incomplete: true})
			case found.Tree != "":
				cmd.Builtin, cmd.Words = true, wordsOf([]string{found.Function, found.Tree})
				cmd.Paths = []command.PathUse{{Word: cmd.Words[1], Access: document.Delete, Recursive: true}}
				s.host.Run(cmd)
			default:
				cmd.Text = command.Join(cmd.Words).Text
				s.host.Run(cmd)
			}
		}
	})
}
