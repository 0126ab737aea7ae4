package plan

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/builtins"

	"regate/internal/limit"
)

const (
	maxLocals  = 1 << 20
	stackChunk = 512
)

var (
	errTooDeep = errors.New("the policy nests too deeply")
	errTooLong = errors.New("the policy was stopped: it passes the limit of " + strconv.Itoa(limit.PolicySteps) + " steps")
)

// Options are the inputs of one evaluation.
type Options struct {
	// Input is the input document; nil leaves it undefined.
	Input ast.Value
	// Data replaces keys at the top of the base data.
	Data map[string]ast.Value
	// Print receives the output of print calls.
	Print io.Writer
	// Lenient leaves a failing built-in function unreported, as is OPA's default.
	Lenient bool
}

// machine is the state of one evaluation.
type machine struct {
	// lines are those of the listing, by the text before their tab.
	lines     map[string]string
	functions map[string]*function
	// running is the innermost function, and rule the innermost that takes no arguments.
	running, rule *function
	fault         error
	rules         map[ruleKey]*ast.Term

	stack    frame // room for the locals of further calls
	depth    int
	steps    int
	returned *ast.Term
	results  []ast.Object

	context       topdown.BuiltinContext
	lenient       bool
	args, outputs []*ast.Term
	collect       func(*ast.Term) error // appends to outputs
}

// failure carries an error, as a panic, from deep in the execution to Eval.
type failure struct{ error }

// Eval returns the query's variables for each of its results. A built-in function that fails, or a rule that
// has two values, does not end it: the results then come with the first such error. It ends soon
// after ctx does, unless it is inside a built-in function that does not look.
func (p Program) Eval(ctx context.Context, options Options) (results []ast.Object, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.error
		default:
			err = fmt.Errorf("cannot run the compiled policy: %v", cause)
		}
	}()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	m := newMachine(ctx, p, options)
	defer context.AfterFunc(ctx, m.context.Cancel.Cancel)()

	var input *ast.Term
	if options.Input != nil {
		input = ast.NewTerm(options.Input)
	}
	data := openStored(cmp.Or(p.Data, tagObject))
	for key, value := range options.Data {
		data = replaceAt(data, []*ast.Term{ast.StringTerm(key)}, ast.NewTerm(value))
	}
	m.run(m.function(quote("")), []*ast.Term{input, data})
	return m.results, m.fault
}

func newMachine(ctx context.Context, p Program, options Options) *machine {
	m := &machine{
		lines:     make(map[string]string, strings.Count(string(p.Listing), "\n")),
		functions: map[string]*function{},
		rules:     map[ruleKey]*ast.Term{},
		lenient:   options.Lenient,
		context: topdown.BuiltinContext{
			Context:      ctx,
			Cancel:       topdown.NewCancel(),
			Cache:        builtins.Cache{},
			Metrics:      metrics.NoOp(),
			Seed:         rand.Reader,
			Time:         ast.NewTerm(ast.Number(strconv.FormatInt(time.Now().UnixNano(), 10))),
			Location:     &ast.Location{},
			Capabilities: &ast.Capabilities{AllowNet: []string{}}, // a JSON schema may not fetch another
		},
	}
	for line := range strings.SplitSeq(string(p.Listing), "\n") {
		key, rest, _ := strings.Cut(line, "\t")
		m.lines[key] = rest
	}
	m.collect = func(output *ast.Term) error {
		m.outputs = append(m.outputs, output)
		if m.context.Cancel.Cancelled() {
			return errors.New("stopped")
		}
		return nil
	}
	if options.Print != nil {
		m.context.PrintHook = topdown.NewPrintHook(options.Print)
	}
	return m
}

// constant reads a slotted word that is a string, a number, true, false or null.
func (m *machine) constant(c *code) *ast.Term {
	slot, word := &m.running.slots[c.number()], c.word()
	switch {
	case slot.constant != nil:
	case word[0] == '"':
		slot.constant = ast.StringTerm(unquote(word))
	case word == "true" || word == "false":
		slot.constant = ast.InternedTerm(word == "true")
	case word == "null":
		slot.constant = ast.InternedNullTerm
	default:
		slot.constant = ast.NewTerm(ast.Number(word))
	}
	return slot.constant
}

func unquote(word string) string {
	text, err := strconv.Unquote(word)
	if err != nil {
		panic(err)
	}
	return text
}

// step counts one call or one round of a loop, and ends the evaluation if it must not go on.
func (m *machine) step() {
	if m.steps++; m.steps > limit.PolicySteps {
		panic(failure{errTooLong})
	}
	if m.context.Cancel.Cancelled() {
		panic(failure{context.Cause(m.context.Context)})
	}
}

// locate sets the location that the next error will name.
func (m *machine) locate(at place) {
	m.context.Location.File = m.running.files[at.file]
	m.context.Location.Row = at.line
}

// report keeps the first fault, under the name of the rule that met it.
func (m *machine) report(err error) {
	if _, rule, named := strings.Cut(unquote(m.rule.name), "."); named {
		err = fmt.Errorf("the rule %s: %w", rule, err)
	}
	// The error points to the location, which must not change any more.
	m.fault, m.context.Location = cmp.Or(m.fault, err), &ast.Location{}
}

func (m *machine) conflict(at place, message string) error {
	m.locate(at)
	return &topdown.Error{Code: topdown.ConflictErr, Message: message, Location: m.context.Location}
}
