package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
	"github.com/open-policy-agent/opa/v1/rego"
)

// ErrUnsupported marks valid Rego that a plan cannot express.
var ErrUnsupported = errors.New("cannot be precompiled")

// List plans a query over the modules that compiler has compiled. It alters those modules.
// The same sources give the same text.
func List(compiler *ast.Compiler, query ast.Body) (Listing, error) {
	for _, module := range compiler.Modules {
		ast.WalkExprs(module, negateAsBody)
	}
	listing, err := attempt(compiler, query)
	if err != nil {
		return "", blame(compiler, query, err)
	}
	return listing, nil
}

func attempt(compiler *ast.Compiler, query ast.Body) (listing Listing, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	registerTarget()
	var policy *ir.Policy
	ctx := context.WithValue(context.Background(), target{}, &policy)
	planner := rego.New(rego.Target(targetName), rego.Compiler(compiler), rego.ParsedQuery(query))
	if _, err := planner.PrepareForEval(ctx); err != nil {
		return "", err
	}
	return list(policy), nil
}

// blame finds the rule and line of a failure, which the planner seldom tells,
// by searching for the fewest expressions with which planning still fails.
func blame(compiler *ast.Compiler, query ast.Body, cause error) error {
	var exprs []*ast.Expr
	var owners []*ast.Rule
	for _, name := range slices.Sorted(maps.Keys(compiler.Modules)) {
		for _, first := range compiler.Modules[name].Rules {
			for rule := first; rule != nil; rule = rule.Else {
				exprs = append(exprs, rule.Body...)
				owners = append(owners, slices.Repeat([]*ast.Rule{rule}, len(rule.Body))...)
			}
		}
	}
	fewest := sort.Search(len(exprs), func(n int) bool {
		for _, rule := range owners {
			rule.Body = nil
		}
		for i, rule := range owners[:n] {
			rule.Body = append(rule.Body, exprs[i])
		}
		_, err := attempt(compiler, query)
		if err != nil {
			cause = err
		}
		return err != nil
	})
	if fewest == 0 {
		return fmt.Errorf("the policy %w: %w", ErrUnsupported, cause)
	}
	rule := owners[fewest-1]
	at := cmp.Or(exprs[fewest-1].Location, rule.Location)
	return fmt.Errorf("%v: rule %v %w: %w", at, rule.Ref().GroundPrefix(), ErrUnsupported, cause)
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
