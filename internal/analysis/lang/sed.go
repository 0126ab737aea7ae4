package lang

import "strings"

// Sed reads a sed script as GNU, BSD and busybox sed would. The pieces of
// several -e options are joined by newlines.
//
// The three disagree on where some commands end, so every place where one of
// them would start a command is read, each once.
func Sed(program string) Facts {
	return read(program, func(f *Facts) {
		s := sedReader{cursor: cursor{text: program}, facts: f, starts: make([]bool, len(program)+1)}
		s.starts[0] = true
		f.checkDoubleBytes(program, `\`)
		for start := 0; start < len(program) && f.Unresolved == ""; start++ {
			if s.starts[start] {
				s.pos = start
				s.command()
			}
		}
	})
}

type sedReader struct {
	cursor
	facts  *Facts
	starts []bool // the offsets at which some sed expects a command
}

func (s *sedReader) commandMayFollow() { s.starts[s.pos] = true }

func (s *sedReader) command() {
	if s.skip(" \t\r\n;") != "" {
		s.commandMayFollow()
		return
	}
	s.address()
	if s.accept(",") {
		s.address()
	}
	s.skip("!" + blanks)

	switch name := s.next(); name {
	case '{', '}':
		s.commandMayFollow()
	case '=', 'd', 'D', 'F', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z':
		s.end()
	case 'l', 'L', 'q', 'Q':
		s.skip(digits + blanks)
		s.end()
	case '#':
		s.until("\r\n") // busybox ends a comment at either
		s.commandMayFollow()
		s.until("\n")
		s.commandMayFollow()
	case ':', 'b', 't', 'T', 'v':
		s.label()
	case 'a', 'i', 'c':
		s.insertedText()
	case 'r', 'R':
		s.file(&s.facts.Reads)
	case 'w', 'W':
		s.file(&s.facts.Writes)
	case 'e':
		s.execute()
	case 's':
		s.substitute()
	case 'y':
		delimiter := s.delimiter()
		// Some take a [ here for the start of a bracket expression.
		s.delimited(delimiter, noBrackets, plainBrackets, posixBrackets)
		s.delimited(delimiter, noBrackets, plainBrackets, posixBrackets)
		s.end()
	case 0:
		s.facts.unresolved("an address has no command")
	default:
		s.facts.unresolved("%q is not a sed command", string([]byte{name}))
	}
}

func (s *sedReader) address() {
	s.skip(blanks)
	switch {
	case s.accept("/"):
		s.delimited('/', posixBrackets, plainBrackets)
		s.skip("IM" + blanks)
	case s.accept(`\`):
		s.delimited(s.delimiter(), posixBrackets, plainBrackets)
		s.skip("IM" + blanks)
	default:
		s.skip(digits + "$~+" + blanks)
	}
}

// end expects the end of a command.
func (s *sedReader) end() {
	s.skip(blanks + "\r")
	if b := s.peek(); b != 0 && strings.IndexByte("\n;}#", b) < 0 {
		s.facts.unresolved("unexpected %q after a sed command", string([]byte{b}))
	}
	s.commandMayFollow()
}

func (s *sedReader) label() {
	s.skip(blanks)
	gnu := s.cursor
	gnu.until(" \t\n;}#")
	s.starts[gnu.pos] = true
	s.until(" \t\n;\r\v\f") // busybox
	s.commandMayFollow()
	s.until("\n") // BSD
	s.commandMayFollow()
	if s.text[s.pos-1] == '\\' {
		s.facts.unresolved("a line with a label ends in a backslash")
	}
}

// insertedText passes over the text of a, i or c, which ends at the first
// newline that no backslash escapes.
func (s *sedReader) insertedText() {
	s.skip(blanks)
	// With nothing but blanks after the backslash, or no backslash, some seds
	// take the next line for the text and others for a command.
	ahead := s.cursor
	ahead.accept(`\`)
	ahead.skip(blanks + "\r\v\f")
	if ahead.accept("\n") {
		ahead.skipEscapedLine()
		s.starts[ahead.pos] = true
	}
	s.skipEscapedLine()
	s.commandMayFollow()
}

func (c *cursor) skipEscapedLine() {
	for c.until("\\\n"); c.accept(`\`); c.until("\\\n") {
		c.next()
	}
}

func (s *sedReader) file(list *[]string) {
	s.skip(blanks)
	name := s.until("\n")
	if name == "" || name != strings.TrimSpace(name) || strings.ContainsAny(name, `;\`) {
		s.facts.unresolved("seds differ on the file name %q", name)
		return
	}
	*list = append(*list, name)
	s.commandMayFollow()
}

// execute reads GNU's e, which without a command runs the line of input.
func (s *sedReader) execute() {
	s.skip(blanks)
	start := s.pos
	s.skipEscapedLine()
	if command := s.text[start:s.pos]; strings.TrimSpace(command) == "" || strings.Contains(command, `\`) {
		s.facts.RunsCode = true
	} else {
		s.facts.Commands = append(s.facts.Commands, command)
	}
	s.commandMayFollow()
}

func (s *sedReader) substitute() {
	delimiter := s.delimiter()
	s.delimited(delimiter, posixBrackets, plainBrackets)
	s.delimited(delimiter, noBrackets)
	if s.facts.Unresolved != "" {
		return
	}
	if strings.Contains(s.skip("gpiImMe"+digits+blanks), "e") {
		s.facts.RunsCode = true
	}
	if s.accept("w") {
		s.file(&s.facts.Writes)
		return
	}
	s.end()
}

func (s *sedReader) delimiter() byte {
	b := s.next()
	if b == 0 || b >= 0x80 || strings.IndexByte("\n\\[]", b) >= 0 {
		s.facts.unresolved("seds differ on the delimiter %q", string([]byte{b}))
	}
	return b
}

// bracketRule says how a sed finds the end of [...], inside which the
// delimiter is an ordinary character.
type bracketRule int

const (
	noBrackets    bracketRule = iota
	plainBrackets             // busybox: at the first ] that is not the first member
	posixBrackets             // GNU and BSD: likewise, but passing over [:class:], [.x.] and [=x=]
)

// delimited passes over text and its closing delimiter, which must be the same
// one under each of the rules.
func (s *sedReader) delimited(delimiter byte, rules ...bracketRule) {
	start := s.cursor
	for i, rule := range rules {
		ahead := start
		switch closed := ahead.skipDelimited(delimiter, rule); {
		case i == 0 && !closed:
			s.facts.unresolved("a closing %q is missing", string([]byte{delimiter}))
		case i == 0:
			s.cursor = ahead
		case !closed || ahead.pos != s.pos:
			s.facts.unresolved("seds differ on where a bracket expression ends")
		}
	}
	s.facts.checkDoubleBytes(s.text[start.pos:s.pos], `\[]`+string([]byte{delimiter}))
}

func (c *cursor) skipDelimited(delimiter byte, rule bracketRule) (closed bool) {
	for {
		switch b := c.next(); {
		case b == 0 || b == '\n':
			return false
		case b == delimiter:
			return true
		case b == '\\':
			c.next()
		case b == '[' && rule != noBrackets && !c.skipBracket(rule):
			return false
		}
	}
}

func (c *cursor) skipBracket(rule bracketRule) (closed bool) {
	c.accept("^")
	c.accept("]")
	for {
		switch b := c.next(); {
		case b == 0 || b == '\n':
			return false
		case b == ']':
			return true
		case b == '[' && rule == posixBrackets && strings.IndexByte(":.=", c.peek()) >= 0:
			// Only a plain name: the seds' scanners part ways on anything odder.
			kind := string([]byte{c.next()})
			if c.skip(letters+digits+"-<>") == "" || !c.accept(kind+"]") {
				return false
			}
		}
	}
}
