package bash

import (
	"errors"
	"runtime"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/document"
	"regate/internal/limit"
)

// carriageReturn stands in for CR, which the parser takes for white space and the shells do not.
const carriageReturn = "\x1c"

var errTooDeep = errors.New("nested too deeply")

type parsed struct {
	statements []*syntax.Stmt
	// rest is the text that the unknowns are about.
	rest     string
	unknowns []document.Unknown
	exceeded *limit.Error
	// bytesRead adds up the text of all attempts.
	bytesRead int
}

func (p *parsed) note(kind document.UnknownKind, text string) {
	p.unknowns = append(p.unknowns, document.Unknown{Kind: kind, Text: text})
}

// parse returns the statements before the first error, if any. Every repair keeps the text's offsets.
func parse(source string) parsed {
	var p parsed
	if len(source) > limit.ScriptBytes {
		p.exceeded = &limit.Error{What: "bytes", Limit: limit.ScriptBytes}
		// The call fails anyway. Its start is still read, for a denial.
		source = source[:max(0, strings.LastIndexAny(source[:limit.ScriptBytes/4], "\n;&| "))]
	}
	if strings.ContainsFunc(source, func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\n\x1b", r) }) {
		p.note(document.Unresolved, "a control character, such as a carriage return, which shells read in different ways")
		source = strings.NewReplacer("\r", carriageReturn, "\x00", carriageReturn).Replace(source)
	}
	if repaired, complete := p.endComments(source); repaired != source || !complete {
		source = repaired
		p.note(document.Unresolved, "a comment that ends in a backslash")
	}

	statements, err := p.parseStatements(source)
	if err != nil {
		statements = p.commandsBeforeError(source, statements)
		if len(statements) > 0 {
			p.rest = source[min(len(source), int(statements[len(statements)-1].End().Offset())):]
		} else {
			p.rest = source
		}
		p.rest = strings.TrimLeft(p.rest[:min(len(p.rest), 200)], "\n;&| ")
	}
	switch {
	case errors.Is(err, errTooDeep):
		p.exceeded = &limit.Error{What: "levels of nesting", Limit: limit.Nesting}
	case err != nil && p.exceeded == nil:
		p.note(document.Unparsed, err.Error())
	}
	p.statements = statements
	return p
}

// attempts returns how often a text may be parsed again.
func attempts(source string) int {
	return min(max(2, limit.ReparsedBytes/(1+len(source))), limit.ParseAttempts)
}

func (p *parsed) parseStatements(source string) ([]*syntax.Stmt, error) {
	p.bytesRead += len(strings.TrimLeft(source, " "))
	var statements []*syntax.Stmt
	var failure error
	for statement, err := range syntax.NewParser().StmtsSeq(shallowReader{strings.NewReader(source)}) {
		if err != nil {
			failure = err
		} else if failure == nil {
			statements = append(statements, statement)
		}
	}
	return statements, failure
}

// shallowReader stops the parser, which has no depth limit of its own, before its recursion can overflow the stack.
type shallowReader struct{ source *strings.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	const tooShortToNest = 256 // and walking the stack is slow in a new process
	if r.source.Size() > tooShortToNest && runtime.Callers(limit.ParserFrames, frame[:]) > 0 {
		return 0, errTooDeep
	}
	return r.source.Read(buffer)
}

// commandsBeforeError also returns the commands that start the statement with the error, so that `rm -rf ~ && (((` is still seen.
func (p *parsed) commandsBeforeError(source string, statements []*syntax.Stmt) []*syntax.Stmt {
	start := 0
	if len(statements) > 0 {
		start = min(len(source), int(statements[len(statements)-1].End().Offset()))
	}
	// Earlier text is blanked, to keep offsets and not parse it again.
	blank, rest := strings.Repeat(" ", start), source[start:min(len(source), start+limit.RecoveredBytes)]
	if strings.Contains(source[:start], "<<") {
		blank = source[:start]
		statements = statements[:0:0]
	}
	most := attempts(strings.TrimLeft(blank, " "))
	var best []*syntax.Stmt
	for end, tries := 0, 0; tries < most; tries++ {
		next := strings.IndexAny(rest[min(len(rest), end+1):], "&|")
		if next < 0 {
			break
		}
		end += 1 + next
		if found, err := p.parseStatements(blank + rest[:end]); err == nil {
			best = found
		}
	}
	if best == nil && len(statements) == 0 {
		statements, _ = p.parseStatements(source)
	}
	return append(statements, best...)
}

// endComments blanks the backslash that ends a comment: the parser would continue the line, and the shells do not.
func (p *parsed) endComments(source string) (repaired string, complete bool) {
	for range attempts(source) {
		if !strings.Contains(source, "\\\n") || !strings.Contains(source, "#") {
			return source, true
		}
		p.bytesRead += len(source)
		file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(shallowReader{strings.NewReader(source)}, "")
		if err != nil {
			return source, true
		}
		text, changed, depth, complete := []byte(source), false, 0, true
		syntax.Walk(file, func(node syntax.Node) bool {
			if comment, ok := node.(*syntax.Comment); ok {
				line, _, ended := strings.Cut(source[comment.Hash.Offset():], "\n")
				if ended && strings.HasSuffix(line, "\\") {
					text[int(comment.Hash.Offset())+len(line)-1], changed = ' ', true
				}
			}
			switch {
			case node == nil:
				depth--
			case depth > limit.ParserFrames:
				complete = false
				return false
			default:
				depth++
			}
			return true
		})
		if source = string(text); !changed {
			return source, complete
		}
	}
	return source, false
}
