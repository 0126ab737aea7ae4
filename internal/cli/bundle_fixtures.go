package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/pflag"

	"regate/internal/author"
	"regate/internal/author/fixture"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

func bundleFixturesCommand() *command {
	return &command{
		name:     "fixtures",
		operands: "DIR",
		summary:  "Write the input documents for the commands that the tests name",
		about: `A test names one as fixture("git push") or fixture({"command": "git push", "branch": "main"}).
They are analysed on a made-up disk, so the documents are the same on any machine.`,
		examples: `regate bundle fixtures policy
regate bundle fixtures --check policy`,
		setup: func(flags *pflag.FlagSet) action {
			check := flags.Bool("check", false, "write nothing, and fail if the fixtures are out of date")
			return func(c *console, operands []string) error {
				dir, compare := operands[0], author.WriteFixtures
				if *check {
					compare = author.CheckFixtures
				}
				drift, err := compare(dir)
				path := filepath.Join(dir, fixture.File)
				switch {
				case err != nil:
					return err
				case drift.None():
					c.printf("All %d fixtures are up to date\n", drift.Total)
				case !*check:
					c.printf("%s %d fixtures to %s\n", c.paint.Green("Wrote"), drift.Total, display.Inert(path))
				default:
					list := func(label string, keys []string) {
						for _, key := range keys {
							c.printf("%s  %s\n", c.paint.Yellow(label), display.Inert(key))
						}
					}
					list("missing", drift.Missing)
					list("changed", drift.Changed)
					list("unused ", drift.Unused)
					return hint.Wrap(fmt.Errorf("%s is out of date", path), "run: regate bundle fixtures %s", dir)
				}
				return nil
			}
		},
	}
}
