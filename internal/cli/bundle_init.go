package cli

import (
	"github.com/spf13/pflag"

	"regate/internal/author"
	"regate/internal/plumbing/display"
)

func bundleInitCommand() *command {
	return &command{
		name:     "init",
		operands: "DIR",
		summary:  "Lay out a new bundle, with an example rule and its tests",
		about:    "It overwrites nothing. Stock `opa test DIR` passes on the result.",
		examples: "regate bundle init policy",
		setup: func(*pflag.FlagSet) action {
			return func(c *console, operands []string) error {
				if err := author.Init(operands[0]); err != nil {
					return err
				}
				dir := display.Inert(operands[0])
				c.printf("%s a bundle in %s. Its rules are in regate/rules. Next:\n", c.paint.Green("Created"), dir)
				c.printf("  regate check --bundle %[1]s 'git push -f'\n  regate bundle test %[1]s\n", dir)
				return nil
			}
		},
	}
}
