package powershell

import (
	"regate/internal/analysis/command"
	"regate/internal/document"
)

// cmdletArgument is one element of a cmdlet's call. Unlike a program, a cmdlet is told which are parameters.
type cmdletArgument struct {
	// Parameter is -Name as written. With Attached it has a value too, as in -Name:value.
	Parameter string
	Attached  bool
	// Words are the items of the value.
	Words []command.Word
	// Position is the argument's place in the call.
	Position int
}

// binding is a cmdlet's call with each argument given to a parameter.
type binding struct {
	Cmdlet string
	// Parameters bear their full names, and are in the order of the call.
	Parameters []parameter
	// Unknowns are the arguments that no parameter takes.
	Unknowns []document.Unknown
}

// parameter is a bound parameter. A switch has Values only when it is written -Name:value.
type parameter struct {
	Name       string
	Values     []cmdletArgument
	Positional bool
	IsSwitch   bool
	// Runs is set if a script block given here is run on the input, and not kept.
	Runs bool
}

// Has reports whether any of the parameters is given.
func (b *binding) Has(names ...string) bool {
	for _, parameter := range b.Parameters {
		for _, name := range names {
			if parameter.Name == name {
				return true
			}
		}
	}
	return false
}

// Values returns the arguments of the parameters.
func (b *binding) Values(names ...string) []cmdletArgument {
	var values []cmdletArgument
	for _, name := range names {
		for _, parameter := range b.Parameters {
			if parameter.Name == name {
				values = append(values, parameter.Values...)
			}
		}
	}
	return values
}

// Words returns the items of the parameters' arguments.
func (b *binding) Words(names ...string) []command.Word {
	var words []command.Word
	for _, value := range b.Values(names...) {
		words = append(words, value.Words...)
	}
	return words
}
