package author

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/plumbing/hint"
	"regate/policies"
)

// checkRules reads the rules for what would keep one from ever firing.
func (r *Report) checkRules(s *source) {
	modules := s.modules()
	for _, module := range modules {
		r.Problems = append(r.Problems, typos(module, s.programs)...)
		r.checkVerdicts(module)
	}
	r.checkStaging(modules)

	var schema any
	if err := json.Unmarshal([]byte(policies.InputSchema), &schema); err != nil {
		panic(err)
	}
	schemas := ast.NewSchemaSet()
	schemas.Put(ast.SchemaRootRef, schema)
	compiler := ast.NewCompiler().WithSchemas(schemas).WithEnablePrintStatements(true)
	compiler.Compile(modules)
	for _, err := range compiler.Errors {
		message := err.Message
		if err.Details != nil {
			message += "\n" + strings.Join(err.Details.Lines(), "\n")
		}
		at := cmp.Or(err.Location, &ast.Location{})
		r.fail(at.File, at.Row, "this does not fit the input document: %s", message)
	}
	if !compiler.Failed() {
		r.checkGathered(compiler)
	}
}

func (r *Report) checkVerdicts(module *ast.Module) {
	verdicts := []string{"deny", "ask", "none", "allow"}
	for _, about := range module.Annotations {
		if verdict, ok := about.Custom["verdict"]; ok && !slices.Contains(verdicts, fmt.Sprint(verdict)) {
			r.fail(about.Location.File, about.Location.Row, "%q is no verdict; there are %s", fmt.Sprint(verdict), strings.Join(verdicts, ", "))
		}
	}
}

// checkGathered finds the findings that the decision never reads: a slip in the package's or the rule's name.
func (r *Report) checkGathered(compiler *ast.Compiler) {
	reached := map[*ast.Rule]bool{}
	var reach func(rule *ast.Rule)
	reach = func(rule *ast.Rule) {
		if !reached[rule] {
			reached[rule] = true
			for next := range compiler.Graph.Dependencies(rule) {
				reach(next.(*ast.Rule))
			}
		}
	}
	for _, rule := range compiler.GetRules(ast.MustParseRef("data.regate.decision")) {
		reach(rule)
	}
	for _, module := range compiler.Modules {
		for _, rule := range module.Rules {
			name := rule.Head.Ref()[0].String()
			if !reached[rule] && hint.Nearest(name, []string{"findings", "deny", "violation", "marks"}) != "" && rule.Head.RuleKind() == ast.MultiValue {
				r.fail(rule.Location.File, rule.Location.Row,
					"the decision never reads %s of %s; a new bundle's reads `findings` and `marks` of each package regate.rules.NAME", name, module.Package)
			}
		}
	}
}
