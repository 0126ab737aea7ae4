package compile

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"
)

// IsStaged reports whether a rule's METADATA says `custom: {enforce: false}`.
func IsStaged(rule *ast.Rule) bool {
	return slices.ContainsFunc(rule.Annotations, func(about *ast.Annotations) bool {
		return about.Scope == "rule" && about.Custom["enforce"] == false
	})
}

// withoutStaged returns the bundle with its staged rules switched off, or nil if it has none.
// The answer comes from this copy, so that a staged rule cannot change it even by failing or running long.
func withoutStaged(b *bundle.Bundle) *bundle.Bundle {
	enforced, found := *b, false
	enforced.Modules = slices.Clone(b.Modules)
	for i, file := range b.Modules {
		if !slices.ContainsFunc(file.Parsed.Rules, IsStaged) {
			continue
		}
		module := file.Parsed.Copy()
		for j, rule := range module.Rules {
			// The rule stays, with a body that ends at once, since others may refer to it.
			for ; rule != nil && IsStaged(file.Parsed.Rules[j]); rule = rule.Else {
				never := ast.NewExpr(ast.BooleanTerm(false)).SetLocation(rule.Location)
				rule.Body = ast.NewBody(slices.Concat([]*ast.Expr{never}, rule.Body)...)
			}
		}
		enforced.Modules[i].Parsed, found = module, true
	}
	if !found {
		return nil
	}
	return &enforced
}
