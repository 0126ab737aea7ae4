package plan

import (
	"context"
	"fmt"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/rego"
)

// Compile plans a query over the modules that compiler has compiled, and packs
// it with data. It alters those modules. The same sources give the same bytes.
func Compile(compiler *ast.Compiler, query ast.Body, data map[string]any) (program Program, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot plan the policy: %v", cause)
		}
	}()
	base, err := ast.InterfaceToValue(data)
	if err != nil {
		return "", err
	}
	for _, module := range compiler.Modules {
		ast.WalkExprs(module, negateAsBody)
	}
	registerTarget()
	var policy *ir.Policy
	ctx := context.WithValue(context.Background(), target{}, &policy)
	planner := rego.New(rego.Target(targetName), rego.Compiler(compiler), rego.ParsedQuery(query))
	if _, err := planner.PrepareForEval(ctx); err != nil {
		return "", err
	}
	return encode(policy, base.(ast.Object)), nil
}

// negateAsBody turns `not x` into `not { x }`. The planner takes the first to
// fail whenever x's block runs to its end, which it also does when x is a
// reference such as data.a[b].c that turns out false or undefined.
func negateAsBody(expr *ast.Expr) bool {
	if expr.Negated {
		inner := expr.Complement().NoWith()
		expr.Negated, expr.Terms = false, &ast.Not{Body: ast.NewBody(inner)}
	}
	return false
}

// target takes the plan from OPA, whose planner can be reached only by a plug-in.
type target struct{}

const targetName = "regate"

var registerTarget = sync.OnceFunc(func() { rego.RegisterPlugin(targetName, target{}) })

func (target) IsTarget(name string) bool { return name == targetName }

func (target) PrepareForEval(ctx context.Context, policy *ir.Policy, _ ...rego.PrepareOption) (rego.TargetPluginEval, error) {
	*ctx.Value(target{}).(**ir.Policy) = policy
	return nil, nil
}
