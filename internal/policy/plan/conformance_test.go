package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/test/cases"
	"github.com/open-policy-agent/opa/v1/test/cases/testdata"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/util"
)

// exceptions are the cases of OPA's that do not pass, each with its reason.
var exceptions = map[string]string{
	"invalidkeyerror/invalid keys":                   refused,
	"invalidkeyerror/missing keys":                   refused,
	"net.lookup_ip_addr/localhost":                   refused,
	"net.lookup_ip_addr/simple ip4 returns that ip4": refused,
	"net.lookup_ip_addr/simple ip6 returns that ip6": refused,
	"time/time caching":                              "calls test.sleep, which only OPA's own tests define",
	"data/negative case: nested integer": "OPA finds data.a[2] under the key \"2\", but not if data.a was first given a name; " +
		"a plan cannot tell the two apart, and finds both",
}

const refused = "calls a built-in function that reaches the network, which regate refuses"

func TestConformance(t *testing.T) {
	all := conformanceCases(t)
	excepted := 0
	for _, c := range all {
		reason, listed := exceptions[c.Note]
		switch err := conform(t, c); {
		case listed && err == nil:
			t.Errorf("%s passes, but is listed as an exception: %s", c.Note, reason)
		case listed:
			excepted++
		case err != nil:
			t.Errorf("%s (%s): %v", c.Note, c.Filename, err)
		}
	}
	t.Logf("%d cases, %d exceptions", len(all), excepted)
	if len(all) < 2000 || excepted != len(exceptions) {
		t.Errorf("found %d cases, and %d of the %d exceptions", len(all), excepted, len(exceptions))
	}
}

func conformanceCases(t *testing.T) []cases.TestCase {
	var all []cases.TestCase
	err := fs.WalkDir(testdata.V1, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(testdata.V1, path)
		if err != nil {
			return err
		}
		var set cases.Set
		err = util.Unmarshal(content, &set)
		for _, c := range set.Cases {
			c.Filename = path
			all = append(all, c)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func conform(t *testing.T, c cases.TestCase) error {
	program, err := compileCase(c)
	if err != nil {
		return err
	}
	for _, name := range []string{ast.HTTPSend.Name, ast.NetLookupIPAddr.Name} {
		if strings.Contains(string(program.Listing), "="+name+" ") {
			return fmt.Errorf("not run, since it calls %s", name)
		}
	}
	options := Options{Lenient: !c.StrictError}
	if c.InputTerm != nil {
		options.Input = ast.MustParseTerm(*c.InputTerm).Value
	} else if c.Input != nil {
		options.Input = ast.MustInterfaceToValue(*c.Input)
	}
	results, err := program.Eval(t.Context(), options)
	switch {
	case c.WantErrorCode != nil || c.WantError != nil:
		return compareError(c, err)
	case err != nil:
		return err
	case c.WantResult != nil:
		return compareResults(c, results)
	case c.WantDefined != nil && *c.WantDefined != (len(results) > 0):
		return fmt.Errorf("got %v, want defined: %v", results, *c.WantDefined)
	}
	return nil
}

func compileCase(c cases.TestCase) (Program, error) {
	parsing := ast.ParserOptions{
		ProcessAnnotation: true,
		Capabilities:      ast.CapabilitiesForThisVersion(ast.CapabilitiesExperimentalKeywords(c.ExperimentalKeywords)),
	}
	modules := map[string]*ast.Module{}
	for i, text := range c.Modules {
		name := fmt.Sprintf("test-%d.rego", i)
		module, err := ast.ParseModuleWithOpts(name, text, parsing)
		if err != nil {
			return Program{}, err
		}
		modules[name] = module
	}
	compiler := ast.NewCompiler().WithCapabilities(parsing.Capabilities).WithEvalMode(ast.EvalModeIR).WithEnablePrintStatements(true)
	if compiler.Compile(modules); compiler.Failed() {
		return Program{}, compiler.Errors
	}
	query, err := ast.ParseBodyWithOpts(c.Query, parsing)
	if err != nil {
		return Program{}, err
	}
	data := map[string]any{}
	if c.Data != nil {
		data = *c.Data
	}
	return compileProgram(compiler, query, data)
}

// compareError compares the code, and the message too unless it is a conflict, which we word ourselves.
func compareError(c cases.TestCase, err error) error {
	got, ok := errors.AsType[*topdown.Error](err)
	switch {
	case !ok:
		return errors.Join(errors.New("want an error of evaluation"), err)
	case c.WantErrorCode != nil && got.Code != *c.WantErrorCode:
		return fmt.Errorf("got %w, want the code %s", err, *c.WantErrorCode)
	case c.WantError != nil && got.Code != topdown.ConflictErr && !strings.Contains(got.Error(), *c.WantError):
		return fmt.Errorf("got %w, want %s", err, *c.WantError)
	}
	return nil
}

func compareResults(c cases.TestCase, results []ast.Object) error {
	got, want := ast.NewSet(), ast.NewSet()
	for _, result := range results {
		bindings, err := ast.JSONWithOpt(result, ast.JSONOpt{SortSets: true})
		if err != nil {
			return err
		}
		got.Add(normalBindings(c, bindings.(map[string]any)))
	}
	for _, bindings := range *c.WantResult {
		want.Add(normalBindings(c, bindings))
	}
	if got.Compare(want) != 0 {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

func normalBindings(c cases.TestCase, bindings map[string]any) *ast.Term {
	object := ast.NewObject()
	for name, value := range bindings {
		if list, ok := value.([]any); ok && c.SortBindings {
			slices.SortFunc(list, util.Compare)
		}
		// A plan binds the query's own variables, and one for the value of each expression.
		if v := ast.Var(name); !v.IsGenerated() && !v.IsWildcard() && !strings.HasPrefix(name, "^") {
			object.Insert(ast.StringTerm(name), ast.NewTerm(ast.MustInterfaceToValue(value)))
		}
	}
	return ast.NewTerm(object)
}
