package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/policies"
)

func validateCommand() *command {
	return &command{
		name:    "validate",
		summary: "Check the configuration and the policies in force",
		about:   "It lists every fault with its place, and exits 1 if there is any.",
		examples: `regate validate
regate validate --config .regate.json
regate validate --schema > config.schema.json`,
		setup: func(flags *pflag.FlagSet) action {
			file := flags.String("config", "", "check `FILE` in place of the user's and the project's configuration")
			schema := flags.Bool("schema", false, "print the format's JSON Schema, for editors")
			return func(c *console, _ []string) error {
				if *schema {
					_, err := c.stdout.Write(config.Schema())
					return err
				}
				return validate(c, *file)
			}
		},
	}
}

func validate(c *console, file string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	g := openGate(places, gate.Options{Config: file})
	checked, faults := 0, 0
	for _, part := range inspect(g) {
		checked, faults = checked+1, faults+len(part.problems)
		if len(part.problems) == 0 {
			c.printf("%s: %s\n", display.Inert(part.name), c.paint.Green("ok"))
		}
		for _, problem := range part.problems {
			c.printf("%s %s\n", c.paint.Red("error:"), display.InertLines(hint.Sentence(problem)))
		}
	}
	for _, note := range slices.Concat(g.Config.Notes, unknownRules(g.Config)) {
		c.printf("%s %s\n", c.paint.Yellow("note:"), display.Inert(note))
	}
	if checked == 0 {
		c.printf("There is no configuration, so the defaults hold. It would go in %s\n", display.Inert(places.UserFile()))
	}
	if faults > 0 {
		return errReported
	}
	return nil
}

// part is a file or a bundle, with what is wrong with it.
type part struct {
	layer    config.Layer
	name     string
	problems []error
}

func inspect(g *gate.Gate) []part {
	var parts []part
	var seen []error
	for _, s := range g.Config.Sources {
		parts, seen = append(parts, part{s.Layer, s.Path, s.Problems}), append(seen, s.Problems...)
	}
	for _, failure := range g.Config.Failures {
		if !slices.ContainsFunc(seen, func(problem error) bool { return errors.Is(failure, problem) }) {
			parts = append(parts, part{config.Project, g.Config.Places.Project, []error{failure}})
		}
	}
	failing := failingLayers(g)
	for _, b := range g.Bundles {
		p := part{layer: b.Layer, name: b.Name}
		if _, err := b.Load(); err != nil {
			p.problems = []error{err}
		} else if failure := failureOf(failing, b.Layer, b.Name); failure != "" {
			p.problems = []error{fmt.Errorf("%s: %s", b.Name, failure)}
		}
		parts = append(parts, p)
	}
	return parts
}

// unknownRules gives notes, not errors: a file may be shared with a newer regate that has more rules.
func unknownRules(conf *config.Config) []string {
	var notes []string
	known := policies.ObjectingRules()
	for _, id := range conf.Settings.DisableRules {
		if slices.Contains(known, id) {
			continue
		}
		advice := "those are " + strings.Join(known, ", ")
		if nearest := hint.Nearest(id, known); nearest != "" {
			advice = fmt.Sprintf("did you mean %q?", nearest)
		}
		notes = append(notes, fmt.Sprintf("disable_rules: there is no built-in rule %q that can be disabled; %s", id, advice))
	}
	for _, entry := range conf.Settings.Commands {
		if asking := policies.AskingRules(); entry.Lift != "" && !slices.Contains(asking, entry.Lift) {
			notes = append(notes, fmt.Sprintf("lift on %q: %q is no built-in rule that asks; those are %s", entry.Key(), entry.Lift, strings.Join(asking, ", ")))
		}
		if _, _, err := config.ReadWords(entry.Command); err != nil {
			notes = append(notes, fmt.Sprintf("the entry %q may approve nothing: %v", entry.Command, err))
		}
	}
	return notes
}
