package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

// floor is the fewest entries that a full run must verify. It stands a little below the figure in docs/verification.md.
// Without it, a broken sandbox or a gate that approves nothing would pass, with no findings.
const floor = 350

// partial reports whether only some of the installed entries are to be verified.
func (o options) partial() bool { return o.sample > 0 || len(o.changed) > 0 }

// choose returns the changed entries, and then a sample of the others. It names the changed ones that cannot be run.
func (o options) choose(installed []subject, out io.Writer) []subject {
	var changed []subject
	var unrun []string
	others := slices.Clone(installed)
	for _, name := range o.changed {
		if i := slices.IndexFunc(others, func(s subject) bool { return s.entry == name }); i >= 0 {
			changed = append(changed, others[i])
			others = slices.Delete(others, i, i+1)
		} else {
			unrun = append(unrun, name)
		}
	}
	if len(unrun) > 0 {
		_, _ = fmt.Fprintf(out, "skipped, since policies/verified does not list them or no listed package has the program: %s\n", display.Inert(strings.Join(unrun, " ")))
	}
	rand.New(rand.NewPCG(o.seed, 0)).Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	others = others[:min(o.sample, len(others))]
	// Debian's go first, so that time spent on installing never leaves a run with nothing verified.
	for _, subjects := range [][]subject{changed, others} {
		slices.SortStableFunc(subjects, func(a, b subject) int { return len(a.source.packages) - len(b.source.packages) })
	}
	_, _ = fmt.Fprintf(out, "verifying %d changed entries and a sample of %d, with --seed %d\n", len(changed), len(others), o.seed)
	return append(changed, others...)
}

// checkCoverage fails a run that verified too little for its lack of findings to mean anything.
// Changed entries alone may verify nothing, since some entries have no command to run.
func (o options) checkCoverage(installed int, total *tally) error {
	switch {
	case len(o.programs) == 0 && installed < floor:
		return hint.Wrap(fmt.Errorf("only %d entries have their program installed, and the floor is %d", installed, floor),
			"install the packages in verify/packages.txt")
	case len(o.programs) == 0 && !o.partial() && total.verified < floor:
		return hint.Wrap(fmt.Errorf("only %d entries were verified, and the floor is %d", total.verified, floor),
			"run an idle entry with --program NAME --verbose to see why its commands fail")
	case len(o.programs) == 0 && !o.partial() && len(total.belied) > 0:
		return hint.Wrap(fmt.Errorf("policies/verified lists entries that were not verified: %s", strings.Join(total.belied, " ")),
			"give each a command that succeeds in verify/commands.txt, or take it off the list")
	case total.verified == 0 && (o.sample > 0 || len(o.programs) > 0):
		return hint.Wrap(errors.New("no entry was verified"),
			"policies/verified must list it and its program must be installed; --verbose shows why its commands fail")
	}
	return nil
}
