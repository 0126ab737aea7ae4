package plan

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/builtins"

	"regate/internal/limit"
	"regate/internal/plumbing/packed"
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
	// Lenient makes a failing built-in function undefined, as is OPA's default, and not an error.
	Lenient bool
}

// machine is the state of one evaluation.
type machine struct {
	functions, packedConstants, builtinNames packed.List
	paths                                    packed.Table

	constants []*ast.Term
	builtins  []topdown.BuiltinFunc
	rules     map[ruleKey]*ast.Term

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

// Eval returns the query's variables for each of its results. It ends soon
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
	data := openStored(p.part(partData))
	for key, value := range options.Data {
		data = replaceAt(data, []*ast.Term{ast.StringTerm(key)}, ast.NewTerm(value))
	}
	m.run(code(p.part(partQuery)), []*ast.Term{input, data})
	return m.results, nil
}

func newMachine(ctx context.Context, p Program, options Options) *machine {
	m := &machine{
		functions:       packed.List(p.part(partFunctions)),
		packedConstants: packed.List(p.part(partConstants)),
		builtinNames:    packed.List(p.part(partBuiltins)),
		paths:           packed.Table(p.part(partPaths)),
		rules:           map[ruleKey]*ast.Term{},
		lenient:         options.Lenient,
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
	m.constants = make([]*ast.Term, m.packedConstants.Len())
	m.builtins = make([]topdown.BuiltinFunc, m.builtinNames.Len())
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

func (m *machine) constant(number int) *ast.Term {
	if m.constants[number] == nil {
		m.constants[number] = unpackValue(m.packedConstants.At(number), 0)
	}
	return m.constants[number]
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
	m.context.Location.File = string(m.constant(at.file).Value.(ast.String))
	m.context.Location.Row = at.line
}

func (m *machine) conflict(at place, message string) {
	m.locate(at)
	panic(failure{&topdown.Error{Code: topdown.ConflictErr, Message: message, Location: m.context.Location}})
}
