package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/author"
	"regate/internal/plumbing/display"
)

// This file cannot be named for its command: Go would take bundle_test.go for a test.

func bundleTestCommand() *command {
	return &command{
		name:     "test",
		operands: "DIR",
		summary:  "Run a bundle's tests, and look for slips that keep a rule from firing",
		about: `It runs the Rego tests, the .cases files and the catalog's examples. It also reports a field,
effect or flag that no input document holds, and a data file that a build would drop.`,
		examples: "regate bundle test policy",
		setup: func(*pflag.FlagSet) action {
			return func(c *console, operands []string) error { return testBundle(c, operands[0]) }
		},
	}
}

func testBundle(c *console, path string) error {
	report, err := author.Test(context.Background(), path)
	if err != nil {
		return err
	}
	for _, warning := range report.Warnings {
		c.warnf("%s", warning)
	}
	dir := path
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		dir = filepath.Dir(path)
	}
	for _, problem := range report.Problems {
		place := filepath.Join(dir, problem.File)
		if problem.Line > 0 {
			place += fmt.Sprint(":", problem.Line)
		}
		c.printf("%s: %s\n", c.paint.Cyan(display.Inert(place)), strings.ReplaceAll(display.InertLines(problem.Message), "\n", "\n    "))
	}
	ran := fmt.Sprintf("%d Rego tests, %d cases, %d catalog examples", report.Tests, report.Cases, report.Examples)
	if len(report.Problems) > 0 {
		c.printf("%s %s; problems: %d\n", c.paint.Red("FAIL"), ran, len(report.Problems))
		return errReported
	}
	if report.Tests+report.Cases+report.Examples == 0 {
		c.warnf("%s has no tests", path)
	}
	c.printf("%s %s\n", c.paint.Green("PASS"), ran)
	return nil
}
