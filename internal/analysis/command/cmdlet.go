package command

import "regate/internal/document"

// Items says what a PowerShell value or pipe holds. A program's output is Text.
type Items int

// The kinds of item.
const (
	Text Items = iota
	Numbers
	// Files are file objects, which cmdlets open where they would take text as it is.
	Files
	// Matches are the lines that Select-String found.
	Matches
	// Objects are any others that hold no code.
	Objects
	// Code are objects that may lead to a script block, which many cmdlets would run.
	Code
)

// Join returns the kind of a mixture.
func (a Items) Join(b Items) Items {
	switch {
	case a == b:
		return a
	case max(a, b) == Numbers:
		return Text
	}
	return max(a, b, Objects)
}

// Argument is one element of a cmdlet's call. Unlike a program, a cmdlet is told which are parameters.
type Argument struct {
	// Parameter is -Name as written. With Attached it has a value too, as in -Name:value.
	Parameter string
	Attached  bool
	// Words are the items of the value.
	Words []Word
	Holds Items
	// Position is the argument's place in the call.
	Position int
}

// Binding is a cmdlet's call with each argument given to a parameter.
type Binding struct {
	Cmdlet string
	// Parameters bear their full names, and are in the order of the call.
	Parameters []Parameter
	// Unknowns are the arguments that no parameter takes.
	Unknowns []document.Unknown
}

// Parameter is a bound parameter. A switch has no Values.
type Parameter struct {
	Name       string
	Values     []Argument
	Positional bool
	// Runs is set if a script block given here is run on the input, and not kept.
	Runs bool
}

// Has reports whether any of the parameters is given.
func (b *Binding) Has(names ...string) bool {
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
func (b *Binding) Values(names ...string) []Argument {
	var values []Argument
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
func (b *Binding) Words(names ...string) []Word {
	var words []Word
	for _, value := range b.Values(names...) {
		words = append(words, value.Words...)
	}
	return words
}
