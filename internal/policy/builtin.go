package policy

import (
	_ "embed"

	"regate/internal/catalog"
	"regate/internal/policy/compile"
	"regate/internal/policy/plan"
)

var (
	//go:embed builtin/rules.plan
	rulesPlan string
	//go:embed builtin/configured.plan
	configuredPlan string
	//go:embed builtin/granted.plan
	grantedPlan string
	//go:embed builtin/catalog.txt
	builtinCatalog string
)

// Builtin returns the rules, presets and catalog of policies/.
func Builtin() *Bundle {
	return &Bundle{compile.Parts{Program: plan.Program{Listing: plan.Listing(rulesPlan)}, Catalog: BuiltinCatalog()}}
}

// BuiltinCatalog returns the catalog of policies/ alone.
func BuiltinCatalog() catalog.Store { return catalog.Store(builtinCatalog) }

// Configured returns the policy that judges a configuration's entries and patterns: policies/regate/configured.
func Configured() *Bundle {
	return &Bundle{compile.Parts{Program: plan.Program{Listing: plan.Listing(configuredPlan)}}}
}

// Granted returns the policy that judges the user's own rules in an agent: policies/regate/granted.
func Granted() *Bundle {
	return &Bundle{compile.Parts{Program: plan.Program{Listing: plan.Listing(grantedPlan)}}}
}
