package catalog

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// windowsWord reads a word as pwsh and cmd do: a flag is in any case, starts with a dash or a slash, and precedes the operands.
func (p *parser) windowsWord(word command.Word) {
	name, marked := "", false
	// Git Bash makes one slash of two.
	for _, mark := range []string{"--", "//", "-", "/", "–", "—", "―"} {
		if rest, found := strings.CutPrefix(word.Text, mark); found && !marked {
			name, marked = strings.Map(lowerASCII, rest), true
		}
	}
	if word.Known() && marked {
		for _, exact := range []bool{true, false} {
			if flag, ok := p.node().caseless("-"+name, exact); ok && (exact || word.Text[0] != '/') {
				if !exact {
					p.unknownFlag(word.Text)
				}
				p.take(flag)
				return
			}
		}
		if word.Text[0] != '/' && word.Text != "-" {
			p.unknownFlag(word.Text)
			return
		}
	}
	if !word.Known() {
		p.note(document.Unresolved, word.Text)
	}
	p.operand(word)
	p.ended = true
}

func (s FlagSet) caseless(spelling string, exact bool) (namedFlag, bool) {
	if exact {
		spelling += "|"
	}
	for _, group := range s.Spellings() {
		if spelling != "-" && strings.Contains("|"+strings.ToLower(group)+"|", "|"+spelling) {
			name, _, _ := strings.Cut(group, "|")
			return s.lookup(name)
		}
	}
	return namedFlag{}, false
}
