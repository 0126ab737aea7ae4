package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

func installCommand() *command {
	return &command{
		name:    "install",
		summary: "Register the hook in Claude Code's settings",
		about: `Every other setting stays as it is, and running it again changes nothing.
The user's settings are in ~/.claude, or in CLAUDE_CONFIG_DIR if that is set.
If you have no configuration for regate, it writes a starter file. On a terminal, with
no preset chosen yet, it shows what each would have saved you and asks which you want.`,
		examples: `regate install
regate install --preset develop
regate install --dry-run
regate install --project
sudo regate install --managed`,
		setup: func(flags *pflag.FlagSet) action {
			target := settingsFlags(flags)
			preset := flags.String("preset", "", "what to approve: `NAME` is read-only, develop, ship or none")
			return func(c *console, _ []string) error {
				if *preset != "" && !slices.Contains(config.Presets, *preset) {
					return hint.Wrap(usageError{fmt.Errorf("unknown preset %q", *preset)}, "choose one of %s", strings.Join(config.Presets, ", "))
				}
				if target.managed {
					return installManaged(c, target, *preset)
				}
				if err := install(c, target); err != nil {
					return err
				}
				if *preset == "" && !target.dryRun {
					*preset = askPreset(c, defaultAgent())
				}
				return writeStarter(c, *preset, target.dryRun)
			}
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
	edits, err := target.edits(defaultAgent().Register)
	if err != nil {
		return err
	}
	for _, edit := range edits {
		switch changed, err := target.apply(c, edit); {
		case err != nil:
			return err
		case !changed:
			c.printf("The hook is already registered in %s\n", display.Inert(edit.Path))
		case !target.dryRun:
			c.printf("%s the hook in %s\n", c.paint.Green("Registered"), display.Inert(edit.Path))
		}
	}
	if target.project {
		c.warnf("the file names %s, and blocks the commands of anyone who lacks it; --local keeps the hook to yourself", executable)
	}
	return nil
}
