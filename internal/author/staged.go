package author

import (
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/plumbing/hint"
	"regate/internal/policy/compile"
)

// checkStaging finds the slips that would enforce a rule which its author meant to stage.
func (r *Report) checkStaging(modules map[string]*ast.Module) {
	staged, listed := false, false
	for name, module := range modules {
		staged = staged || slices.ContainsFunc(module.Rules, compile.IsStaged)
		ast.WalkTerms(module, func(term *ast.Term) bool {
			listed = listed || term.Value == ast.String("unenforced")
			return false
		})
		for _, about := range module.Annotations {
			for key, value := range about.Custom {
				_, isSwitch := value.(bool)
				switch {
				case key == "enforce" && !isSwitch:
					r.fail(name, about.Location.Row, "enforce is %q; write true or false, without quotes", fmt.Sprint(value))
				case key == "enforce" && value == false && about.Scope != "rule":
					r.fail(name, about.Location.Row, "enforce has no effect on a %s; put it in the METADATA of each rule", about.Scope)
				case key != "enforce" && value == false && hint.Nearest(key, []string{"enforce"}) != "":
					r.fail(name, about.Location.Row, `%q stages nothing; did you mean "enforce"?`, key)
				}
			}
		}
		for _, comment := range module.Comments {
			if strings.TrimRight(string(comment.Text), " \r") == " enforce: false" {
				r.fail(name, comment.Location.Row, "this stages nothing; it belongs under custom, as in `custom: {enforce: false}`")
			}
		}
	}
	if staged && !listed {
		r.Warnings = append(r.Warnings, "the decision has no `unenforced`, so Rego tests and an earlier regate enforce the staged rules; "+
			"copy regate/decision.rego and regate/lib/lib.rego from a new `regate bundle init`")
	}
}
