package catalog

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// looseWords are the arguments of a program whose flags are not listed, so that a word after a flag may be its value or an operand.
type looseWords struct {
	flags    []looseFlag
	operands []looseOperand
	clusters bool
	last     string
}

type looseFlag struct {
	// name lacks the dashes, and value is the attached one or else the next word.
	name, value string
	short       bool
}

type looseOperand struct {
	text       string
	mayBeValue bool
}

func readWords(args []command.Word, syntax string) looseWords {
	w := looseWords{clusters: syntax != syntaxSingleDash && syntax != syntaxWindows}
	open, ended := false, false
	for _, arg := range args {
		text := arg.PartialSource()
		switch w.last = text; {
		case text == "--" && !ended:
			open, ended = false, true
		case len(text) > 1 && text[0] == '-' && !ended:
			name, value, attached := strings.Cut(strings.TrimLeft(text, "-"), "=")
			if open = !attached; !command.Listed("false none", value) {
				w.flags = append(w.flags, looseFlag{name, value, text[1] != '-'})
			}
		default:
			if open {
				w.flags[len(w.flags)-1].value = text
			}
			// A word such as $FLAGS may be any number of flags.
			w.operands, open = append(w.operands, looseOperand{text, open || arg.Many && !arg.Known()}), false
		}
	}
	return w
}

func (w looseWords) asksForHelp() bool {
	named := slices.ContainsFunc(w.flags, func(f looseFlag) bool { return f.name == "help" || f.name == "?" })
	return named || command.Listed("-h help /?", w.last) || len(w.operands) > 0 && w.operands[0] == looseOperand{text: "help"}
}

// fit reports whether the words have a form such as "bucket delete|rb --force !--dry-run".
func (w looseWords) fit(form string) bool {
	var sequence []string
	for part := range strings.FieldsSeq(form) {
		pattern, negated := strings.CutPrefix(part, "!")
		switch {
		case strings.HasPrefix(pattern, "-"):
			if w.hasFlag(strings.Split(pattern, "|")) == negated {
				return false
			}
		case !negated:
			sequence = append(sequence, pattern)
		case slices.ContainsFunc(w.operands, func(o looseOperand) bool { return matchesWord(pattern, o.text) }):
			return false
		}
	}
	return w.startWith(sequence)
}

// startWith reports whether the operands start with the patterns, in which "..." is any number of operands and "$" their end.
func (w looseWords) startWith(patterns []string) bool {
	// reached[i] is set if the patterns so far can use up the first i operands.
	reached := make([]bool, len(w.operands)+1)
	reached[0] = true
	for _, pattern := range patterns {
		next := make([]bool, len(reached))
		for i, operand := range w.operands {
			reached[i+1] = reached[i+1] || reached[i] && (operand.mayBeValue || pattern == "...")
			next[i+1] = reached[i] && matchesWord(pattern, operand.text)
		}
		if pattern == "$" {
			return reached[len(w.operands)]
		}
		if pattern != "..." {
			reached = next
		}
	}
	return slices.Contains(reached, true)
}

// hasFlag reports whether one of the flags is given, each written as -f, --force or --method=DELETE.
func (w looseWords) hasFlag(spellings []string) bool {
	for _, spelling := range spellings {
		name, value, valued := strings.Cut(strings.TrimLeft(spelling, "-"), "=")
		for _, given := range w.flags {
			// Only a single letter keeps its case, and may stand among others.
			same := len(name) > 1 && matchesWord(name, given.name) || name == given.name ||
				len(name) == 1 && w.clusters && given.short && strings.Contains(given.name, name) && isLetters(given.name)
			if same && (!valued || matchesWord(value, given.value)) {
				return true
			}
		}
	}
	return false
}

func isLetters(text string) bool {
	return !strings.ContainsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' })
}

// matchesWord tries patterns that are joined by "|", in any letter case. A "*" also matches a slash.
func matchesWord(patterns, word string) bool {
	plain := func(text string) string { return strings.ReplaceAll(strings.ToLower(text), "/", "\x00") }
	word = plain(word)
	for pattern := range strings.SplitSeq(plain(patterns), "|") {
		if matched, _ := path.Match(pattern, word); matched {
			return true
		}
	}
	return false
}
