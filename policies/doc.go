// Package policies is the built-in bundle: Rego under regate/, and the catalog as data.
// Its Go files only name the rules, test the data and keep the Rego tests' fixtures fresh.
package policies

//go:generate go test . -run TestFixturesAreFresh -update
