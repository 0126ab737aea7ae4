package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/catalog"
	"regate/internal/plumbing/hint"
	"regate/internal/policy/plan"
)

const (
	decisionPath = "data.regate.decision"
	resultName   = "result"
	fixturesName = "fixtures"
)

// Compile returns the compiled form of a bundle, less its tests and fixtures.
// The same bundle gives the same bytes.
func Compile(b *bundle.Bundle) ([]byte, error) {
	data := map[string]any{}
	maps.Copy(data, b.Data)
	delete(data, fixturesName)
	blobs, err := catalog.Pack(data)
	if err != nil {
		return nil, err
	}
	modules := map[string]*ast.Module{}
	for _, file := range b.Modules {
		if !isTest(file.Path) {
			modules[file.Path] = file.Parsed
		}
	}
	var program plan.Program
	if len(modules) > 0 {
		if program, err = compileRego(modules, data); err != nil {
			return nil, err
		}
	}
	return pack(b.Manifest.Revision, program, blobs), nil
}

func isTest(path string) bool { return strings.HasSuffix(path, "_test.rego") }

func compileRego(modules map[string]*ast.Module, data map[string]any) (plan.Program, error) {
	capabilities := ast.CapabilitiesForThisVersion()
	capabilities.AllowNet = []string{}
	//nolint:staticcheck // leaving them out of the capabilities would report them as merely undefined
	compiler := ast.NewCompiler().
		WithCapabilities(capabilities).
		WithEnablePrintStatements(true).
		WithEvalMode(ast.EvalModeIR).
		WithPathConflictsCheck(func(path []string) (bool, error) { return occupied(data, path), nil }).
		WithUnsafeBuiltins(map[string]struct{}{
			ast.HTTPSend.Name: {}, ast.NetLookupIPAddr.Name: {}, ast.OPARuntime.Name: {},
		})
	if compiler.Compile(modules); compiler.Failed() {
		return "", explain(compiler.Errors)
	}
	if len(compiler.GetRules(ast.MustParseRef(decisionPath))) == 0 {
		first := modules[slices.Min(slices.Collect(maps.Keys(modules)))].Package
		err := fmt.Errorf("%v: no rule defines %s, so this policy would never apply", first.Location, decisionPath)
		return "", hint.Wrap(err, "add a rule `decision` to `package regate`")
	}
	program, err := plan.Compile(compiler, ast.MustParseBody(resultName+" = "+decisionPath), data)
	return program, hint.Wrap(err, "`opa` may accept that line, but its planner does not: write it another way")
}

// occupied reports whether the data has a value at path, or one that is no object on the way there.
func occupied(data map[string]any, path []string) bool {
	for i, key := range path {
		value, ok := data[key]
		if !ok {
			return false
		}
		if data, ok = value.(map[string]any); !ok || i == len(path)-1 {
			return true
		}
	}
	return false
}

func explain(problems ast.Errors) error {
	if slices.ContainsFunc(problems, func(e *ast.Error) bool { return strings.Contains(e.Message, "unsafe built-in") }) {
		return hint.Wrap(problems, "a policy may not reach the network or the host: put what it needs in the bundle's data")
	}
	return problems
}
