package analysis

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/lang"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// readPrograms reads the sed, awk and jq programs among the words.
func (s *segment) readPrograms() {
	for _, language := range []struct {
		role catalog.Role
		read func(string) lang.Facts
	}{{catalog.RoleSed, lang.Sed}, {catalog.RoleAwk, lang.Awk}, {catalog.RoleJq, lang.Jq}} {
		if pieces := s.about.WithRole(language.role); len(pieces) > 0 {
			for _, program := range s.programTexts(pieces) {
				s.applyFacts(language.read(program), pieces)
			}
		}
	}
}

// programTexts returns each text that the pieces of a program may add up to. Any number reads like any other.
func (s *segment) programTexts(pieces []command.Word) []string {
	texts := []string{""}
	for _, piece := range pieces {
		if piece.Certainty > command.OneOf && !piece.Numeric || len(texts)*len(piece.Candidates()) > limit.ProgramTexts {
			s.unknown(document.Unresolved, piece.Text)
			return nil
		}
		var longer []string
		for _, text := range texts {
			for _, value := range piece.Candidates() {
				longer = append(longer, text+"\n"+value)
			}
		}
		texts = longer
	}
	for i, text := range texts {
		texts[i] = text[1:]
	}
	return texts
}

func (s *segment) applyFacts(facts lang.Facts, pieces []command.Word) {
	if facts.Unresolved != "" {
		s.unknown(document.Unresolved, facts.Unresolved)
	}
	shaped := slices.ContainsFunc(pieces, func(w command.Word) bool { return w.Certainty == command.Sampled })
	if shaped && len(facts.Reads)+len(facts.Writes)+len(facts.Commands) > 0 {
		s.unknown(document.Unresolved, strings.Join(command.Texts(pieces), " "))
	}
	// After -i '', GNU sed takes the script for a file to edit.
	emptyValue := slices.ContainsFunc(s.about.Uses, func(u catalog.Use) bool { return u.Flag != "" && u.Word.Text == "" })
	if emptyValue && slices.Contains(s.Effects, document.EffectWrite) && slices.ContainsFunc(pieces, s.exists) {
		s.unknown(document.Unresolved, "a program that is also the name of a file")
	}
	for _, name := range facts.Reads {
		s.touch(command.Lit(name), use{access: document.Read})
	}
	for _, name := range facts.Writes {
		s.touch(command.Lit(name), use{access: document.Write})
	}
	for _, name := range facts.Variables {
		s.printVariable(name)
	}
	if facts.AllVariables {
		s.effect(document.EffectSecret)
	}
	if facts.RunsCode || len(facts.Commands) > 0 {
		s.effect(document.EffectRunCode)
		s.unknown(document.HiddenCode, "a command inside the program")
	}
	for _, source := range facts.Commands {
		context := s.innerContext()
		context.Stdin = command.Stream{}
		s.script(context, command.Lit(source), nil)
	}
}
