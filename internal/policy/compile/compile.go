// Package compile turns a bundle of Rego and catalog entries into the parts that regate runs.
package compile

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
	"regate/internal/policy/source"
)

// Decision is the rule that regate reads from every bundle, and Result the variable that holds its value in a plan.
const (
	Decision = "data.regate.decision"
	Result   = "result"
)

// Parts are what a bundle compiles to.
type Parts struct {
	Revision string
	// Program is empty if the bundle has no Rego.
	Program plan.Program
	// Staged is the plan with the staged rules, which Program lacks. It is empty if there are none.
	Staged plan.Listing
	// ReadsSession is set if a rule may look at input.session.
	ReadsSession bool
	Catalog      catalog.Store
}

// Bundle compiles a bundle, less its tests and fixtures. The same bundle gives the same parts.
func Bundle(b *bundle.Bundle) (Parts, error) {
	parts, data := Parts{Revision: b.Manifest.Revision, ReadsSession: readsSession(b)}, dataOf(b)
	var err error
	if parts.Catalog, err = catalog.Pack(data); err != nil || len(modulesOf(b)) == 0 {
		return parts, err
	}
	base, err := ast.InterfaceToValue(data)
	if err != nil {
		return parts, err
	}
	listing, err := Rule(b, Decision)
	if enforced := withoutStaged(b); err == nil && enforced != nil {
		parts.Staged = listing
		listing, err = Rule(enforced, Decision)
	}
	if err == nil {
		parts.Program = plan.Program{Listing: listing, Data: plan.PackData(base.(ast.Object))}
	}
	return parts, err
}

// Source is Bundle for files that are not parsed yet.
func Source(s *source.Source) (Parts, error) {
	b, err := Parse(s)
	if err != nil {
		return Parts{}, err
	}
	parts, err := Bundle(b)
	if err != nil {
		err = fmt.Errorf("policy %s: %w", s.Path, err)
	}
	return parts, err
}

func dataOf(b *bundle.Bundle) map[string]any {
	data := map[string]any{}
	maps.Copy(data, b.Data)
	delete(data, source.Fixtures)
	return data
}

func modulesOf(b *bundle.Bundle) map[string]*ast.Module {
	modules := map[string]*ast.Module{}
	for _, file := range b.Modules {
		if !source.IsTest(file.Path) {
			modules[file.Path] = file.Parsed
		}
	}
	return modules
}

// readsSession looks for any reference to the input that does not name another of its fields.
func readsSession(b *bundle.Bundle) (reads bool) {
	for _, module := range modulesOf(b) {
		ast.WalkRefs(module, func(ref ast.Ref) bool {
			if ref.HasPrefix(ast.InputRootRef) {
				field, named := ref[min(1, len(ref)-1)].Value.(ast.String)
				reads = reads || !named || field == "session"
			}
			return false
		})
	}
	return reads
}

// Rule returns the plan that evaluates one rule of a bundle.
func Rule(b *bundle.Bundle, rule string) (plan.Listing, error) {
	modules, data := modulesOf(b), dataOf(b)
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
	if len(compiler.GetRules(ast.MustParseRef(rule))) == 0 {
		first := modules[slices.Min(slices.Collect(maps.Keys(modules)))].Package
		err := fmt.Errorf("%v: no rule defines %s, so this policy would never apply", first.Location, rule)
		return "", hint.Wrap(err, "add a rule `decision` to `package regate`")
	}
	listing, err := plan.List(compiler, ast.MustParseBody(Result+" = "+rule))
	return listing, hint.Wrap(err, "`opa` may accept that line, but its planner does not: write it another way")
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
