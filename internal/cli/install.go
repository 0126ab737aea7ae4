package cli

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/claude"
	"regate/internal/display"
	"regate/internal/hint"
	"regate/internal/jsonfile"
)

func installCommand() *command {
	return &command{
		name:    "install",
		summary: "Register the hook in Claude Code's settings",
		about: `Every other setting stays as it is, and running it again changes nothing.
The user's settings are in ~/.claude, or in CLAUDE_CONFIG_DIR if that is set.`,
		examples: `regate install
regate install --dry-run
regate install --project`,
		setup: func(flags *pflag.FlagSet) action {
			target := settingsFlags(flags)
			return func(c *console, _ []string) error { return install(c, target) }
		},
	}
}

func install(c *console, target *settingsTarget) error {
	executable, err := ownExecutable()
	if err != nil {
		return err
	}
	if strings.Contains(executable, "go-build") {
		return hint.Wrap(errors.New("this executable is temporary, and a missing hook would block every command"),
			"run `make install`, or `go install ./cmd/regate` and then `regate install`")
	}
	path, changed, err := target.edit(c, func(settings *jsonfile.File) error {
		for _, fault := range claude.Mistyped(settings) {
			c.warnf("%s; until that is mended, Claude Code ignores the whole file", fault)
		}
		return claude.Register(settings, executable)
	})
	switch {
	case err != nil:
		return err
	case !changed:
		c.printf("The hook is already registered in %s\n", display.Inert(path))
	case !target.dryRun:
		c.printf("%s the hook in %s\n", c.paint.Green("Registered"), display.Inert(path))
	}
	if target.project {
		c.warnf("the file names %s, and blocks the commands of anyone who lacks it; --local keeps the hook to yourself", executable)
	}
	return nil
}
