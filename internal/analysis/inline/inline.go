// Package inline finds the commands that a short program starts, and the trees that it removes.
//
// It reads Python, JavaScript, Ruby and PHP as tokens, so that a string or a comment which only
// mentions a call counts for nothing. It follows imports, plain assignments and the usual ways to
// build a path, in the order of the text. It knows nothing of branches, and what it finds serves only objections.
package inline

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// Language is one that can be scanned. The names are those of the catalog's readers.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	Ruby       Language = "ruby"
	PHP        Language = "php"
)

// Finding is one call. It has a Line, an Argv or a Tree, in which command.Gap stands for what is not known.
type Finding struct {
	// Function is the full name of what is called, and Text the call as written.
	Function, Text string
	// Dir is where it works, or empty if that is not known.
	Dir string
	// Line is run by a shell, and Argv without one.
	Line string
	Argv []string
	// Tree is a path that is removed with all below it.
	Tree string
}

// Place is where a program runs. Either may be empty.
type Place struct{ Dir, Home string }

// program is what the parts of one text share.
type program struct {
	Language
	Place
	budget *limit.Budget
	names  map[string]value
	// opened are the modules whose functions need no prefix, as after `from shutil import *`.
	opened   []string
	depth    int
	findings []Finding
}

// Scan returns the findings in a program, in the order of its text.
func Scan(language Language, source string, place Place, budget *limit.Budget) []Finding {
	p := &program{Language: language, Place: place, budget: budget, names: map[string]value{}}
	p.scan(source)
	return p.findings
}

// scan reads statements, and returns the value of the text if it is one expression.
func (p *program) scan(source string) value {
	if p.budget.Text(len(source)); p.budget.Spent() {
		return value{}
	}
	r := &reader{program: p, source: source, tokens: tokenize(p.Language, source)}
	result := r.statement()
	for !r.done() {
		r.statement()
		result = value{}
	}
	return result
}

type kind int

const (
	unknown kind = iota
	text
	// words is text that was cut as a shell would cut it.
	words
	// group is a list, an object or a call's arguments.
	group
	// reference is a module, a function or a constant, by its full name.
	reference
)

type value struct {
	kind   kind
	text   string
	items  []value
	fields map[string]value
}

func textOf(content string) value { return value{kind: text, text: content} }

// outline returns the value as text, with a gap if it is none.
func (v value) outline() string {
	if v.kind != text {
		return command.Gap
	}
	return v.text
}

func (v value) isKnown() bool { return v.kind == text && !strings.Contains(v.text, command.Gap) }

func (v value) item(i int) value {
	if i < len(v.items) {
		return v.items[i]
	}
	return value{}
}

// option returns a named argument, or that field of an object among the arguments.
func (v value) option(name string) (option value, given bool) {
	option, given = v.fields[name]
	for _, item := range v.items {
		if inner, has := item.fields[name]; has {
			return inner, true
		}
	}
	return option, given
}

func (v value) isOn(name string) bool {
	option, _ := v.option(name)
	return option.kind == text || option.kind == reference && strings.EqualFold(option.text, "true")
}
