package policy

import (
	_ "embed"
	"sync"

	"regate/internal/catalog"
	"regate/internal/policy/compile"
	"regate/internal/policy/plan"

	"github.com/open-policy-agent/opa/v1/ast"
)

var (
	//go:embed builtin/rules.plan
	rulesPlan string
	//go:embed builtin/configured.plan
	configuredPlan string
	//go:embed builtin/catalog.txt
	builtinCatalog string
)

// Builtin returns the rules, presets and catalog of policies/.
var Builtin = sync.OnceValue(func() *Bundle {
	return &Bundle{compile.Parts{Program: plan.Listing(rulesPlan).Assemble(ast.NewObject()), Catalog: BuiltinCatalog()}}
})

// BuiltinCatalog returns the catalog of policies/ alone.
func BuiltinCatalog() catalog.Store { return catalog.Store(builtinCatalog) }

// Configured returns the policy that judges a configuration's entries and patterns: policies/regate/configured.
var Configured = sync.OnceValue(func() *Bundle {
	return &Bundle{compile.Parts{Program: plan.Listing(configuredPlan).Assemble(ast.NewObject())}}
})
