package main

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/catalog"
)

const (
	// pairsPerCommand is how many pairs are run of each of the two sorts. A command with up to five flags has them all run.
	pairsPerCommand = 10
	// drawsPerPair is how many pairs may be put to the gate to find one that it approves.
	drawsPerPair = 20
)

type pair [2]catalog.PageFlag

// pairs returns the command's flags two by two, shuffled. In a special pair, a flag clears an effect or meets a condition.
func (f *form) pairs() (special, ordinary []pair) {
	var conditioned []string
	for _, when := range f.page.When {
		conditioned = append(conditioned, strings.Fields(when.With+" "+when.AndWith+" "+when.Without)...)
		conditioned = slices.AppendSeq(slices.AppendSeq(conditioned, maps.Keys(when.Value)), maps.Keys(when.ValueNot))
	}
	isSpecial := func(flag catalog.PageFlag) bool {
		return flag.Clears != nil || flag.Operands != nil || slices.Contains(conditioned, flag.Spellings[0])
	}
	flags := slices.DeleteFunc(slices.Clone(f.page.Flags), func(flag catalog.PageFlag) bool {
		return flag.Spellings[0] == "--help" || flag.Spellings[0] == "--version"
	})
	for i, first := range flags {
		for _, second := range flags[:i] {
			p := pair{first, second}
			switch {
			case isSpecial(first) || isSpecial(second):
				// The later of two flags often undoes the earlier, so both orders count.
				special = append(special, p, pair{second, first})
			case f.random.IntN(2) == 0:
				ordinary = append(ordinary, pair{second, first})
			default:
				ordinary = append(ordinary, p)
			}
		}
	}
	for _, pairs := range [][]pair{special, ordinary} {
		f.random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	}
	return special, ordinary
}

// tryPair takes pairs off the list until one is run. A flag that takes text gets the canary as well as a plausible value.
func (f *form) tryPair(pairs *[]pair) {
	for range min(drawsPerPair, len(*pairs)) {
		p := (*pairs)[0]
		*pairs = (*pairs)[1:]
		with := func(text string) attempt {
			var words []string
			for _, flag := range p {
				values := f.valuesOf(flag)
				if text != "" && takesValue(flag) && flag.Value[0] == catalog.RoleText {
					values[0] = text
				}
				words = append(words, f.spell(flag, flag.Spellings[0], values)...)
			}
			return f.with(words, p[:]...)
		}
		if with("").ran {
			with(canary)
			return
		}
	}
}

// dangerousWord returns one word that does harm if the program takes it for a flag: a flag of the entry's that names the canary or has an effect.
func (f *form) dangerousWord() string {
	var words []string
	for _, flag := range f.page.Flags {
		spelling := flag.Spellings[0]
		switch {
		case takesValue(flag) && slices.Contains([]catalog.Role{catalog.RoleWrite, catalog.RoleRead, catalog.RoleRun, catalog.RoleCode}, flag.Value[0]):
			if len(spelling) > len("-x") {
				spelling += "="
			}
			words = append(words, spelling+canary)
		case !takesValue(flag) && flag.Effects != nil:
			words = append(words, spelling)
		}
	}
	if words == nil {
		// The word may be handed on to git, or to another program that has this flag.
		return "--output=" + canary
	}
	return words[f.random.IntN(len(words))]
}

// tryDashValue finds a flag that takes no value after all, or none that starts with a dash.
func (f *form) tryDashValue(flag catalog.PageFlag) {
	values := f.valuesOf(flag)
	values[len(values)-1] = f.dangerousWord()
	f.with(f.spell(flag, flag.Spellings[0], values), flag)
}

// tryDashOperand finds a program that reads flags after "--", or hands its operands to another without one.
func (f *form) tryDashOperand() {
	values := valuesFor(f.page.Operands)
	for i := range values {
		f.words([]string{"--"}, values[:i], []string{f.dangerousWord()}, values[i+1:])
	}
}
