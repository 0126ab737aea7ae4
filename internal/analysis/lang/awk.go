package lang

import "strings"

// Awk reads an awk program as gawk, mawk and the one true awk would.
//
// Everything by which awk reaches outside has a token of its own, so the tokens
// and their nesting are enough, and no syntax tree is built.
func Awk(program string) Facts {
	return read(program, func(f *Facts) {
		a := awkReader{facts: f, tokens: lexAwk(program, f), levels: make([]awkLevel, 1)}
		for a.pos = range a.tokens {
			a.token()
		}
		// gawk hands a changed ENVIRON, PATH included, to the commands it runs.
		if len(f.Commands) > 0 && (f.AllVariables || len(f.Variables) > 0) {
			f.RunsCode = true
		}
	})
}

type awkReader struct {
	facts  *Facts
	tokens []awkToken
	pos    int
	levels []awkLevel // the outermost, then one for each open ( or [
}

// awkLevel says which of < and > redirect, where they would otherwise compare.
type awkLevel struct{ printing, getting bool }

// at gives the token at an offset from the current one.
func (a *awkReader) at(offset int) awkToken {
	if i := a.pos + offset; i >= 0 && i < len(a.tokens) {
		return a.tokens[i]
	}
	return awkToken{}
}

func (a *awkReader) token() {
	level := &a.levels[len(a.levels)-1]
	switch text := a.at(0).text; text {
	case "(", "[":
		a.levels = append(a.levels, awkLevel{})
	case ")", "]":
		if len(a.levels) == 1 {
			a.facts.unresolved("unexpected %q in an awk program", text)
			return
		}
		a.levels = a.levels[:len(a.levels)-1]
	case ";", "\n", "{", "}":
		*level = awkLevel{}
	case "&&", "||", ",":
		level.getting = false
	case "print", "printf":
		level.printing = true
	case "getline":
		level.getting = true
	case ">", ">>":
		if level.printing || text == ">>" {
			a.file(&a.facts.Writes, "writes", endsStatement(a.at(2)))
		}
	case "<":
		if level.getting {
			a.file(&a.facts.Reads, "reads", endsOperand(a.at(2)))
		}
	case "|":
		if level.printing {
			a.command(a.at(1), endsStatement(a.at(2)))
		} else {
			a.command(a.at(-1), a.at(1).is("getline") && startsOperand(a.at(-2)))
		}
	case "system":
		a.command(a.at(2), a.at(1).is("(") && a.at(3).is(")"))
	case "ENVIRON":
		a.environment()
	case "ARGV":
		if !a.onlyCompared() {
			a.facts.unresolved("the program may change ARGV, the files that awk reads")
		}
	case "|&":
		a.facts.RunsCode = true
		a.facts.unresolved("gawk's |& talks to a command or the network")
	case "SYMTAB":
		a.facts.unresolved("gawk's SYMTAB reaches ARGV and ENVIRON by computed names")
	case "extension":
		if a.at(1).is("(") {
			a.facts.unresolved("older gawks load a library with extension()")
		}
	}
}

func endsStatement(t awkToken) bool { return t.is("", ";", "\n", "}", ")") }

func startsOperand(before awkToken) bool { return before.is("", ";", "\n", "{", "}", "(", "&&", "||") }

func endsOperand(after awkToken) bool {
	return endsStatement(after) || after.is("{", "&&", "||", "==", "!=", ">", ">=", "<=")
}

// file records the target of a redirection; whole says that the next token is all of it.
func (a *awkReader) file(list *[]string, verb string, whole bool) {
	switch name, literal := a.at(1).literal(); {
	case !literal || !whole || name == "":
		a.facts.unresolved("the program %s a file whose name is computed", verb)
	case strings.HasPrefix(name, "/inet"):
		a.facts.unresolved("gawk opens %q as a network connection", name)
	case name != "-" || verb == "writes":
		*list = append(*list, name)
	}
}

func (a *awkReader) command(t awkToken, whole bool) {
	if command, literal := t.literal(); literal && whole {
		a.facts.Commands = append(a.facts.Commands, command)
	} else {
		a.facts.RunsCode = true
	}
}

func (a *awkReader) environment() {
	if name, literal := a.at(2).literal(); literal && a.at(1).is("[") && a.at(3).is("]") {
		a.facts.Variables = append(a.facts.Variables, name)
	} else {
		a.facts.AllVariables = true
	}
}

// onlyCompared recognises FILENAME == ARGV[1] and its mirror image.
func (a *awkReader) onlyCompared() bool {
	if !a.at(1).is("[") || a.at(2).kind == awkSymbol || !a.at(3).is("]") {
		return false
	}
	before, after := a.at(-1), a.at(4)
	return before.is("==", "!=") && endsOperand(after) || startsOperand(before) && after.is("==", "!=")
}
