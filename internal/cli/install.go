package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/config"
	"regate/internal/plumbing/hint"
)

func installCommand() *command {
	return &command{
		name:    "install",
		summary: "Register the hook in an agent's settings",
		about: `Every other setting stays as it is, and running it again changes nothing.
The agent is Claude Code unless --agent names another, or all that are found.
If you have no configuration for regate, it writes a starter file. On a terminal, with
no preset chosen yet, it shows what each would have saved you and asks which you want.`,
		examples: `regate install
regate install --preset develop
regate install --agent codex
regate install --agent all --dry-run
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
					*preset = askPreset(c, target.agent)
				}
				return writeStarter(c, *preset, target.dryRun)
			}
		},
	}
}

// install goes on to the next agent if one's settings cannot be changed.
func install(c *console, target *settingsTarget) error {
	m, scope, executable, err := target.setting()
	if err != nil {
		return err
	}
	if strings.Contains(executable, "go-build") {
		return hint.Wrap(errors.New("this executable is temporary, and a missing hook would block every command"),
			"run `make install`, or `go install ./cmd/regate` and then `regate install`")
	}
	chosen, err := target.chosen(isFound)
	if err != nil {
		return err
	}
	var failures []error
	for _, a := range chosen {
		edits, err := a.Register(m, scope, executable)
		if err == nil {
			err = target.applyAll(c, edits, "The hook is already registered in", c.paint.Green("Registered")+" the hook in")
		}
		if failures = append(failures, err); err != nil {
			continue
		}
		about := a.About(m)
		if !target.managed {
			about.Caveats = append(about.Unmanaged, about.Caveats...)
		}
		for _, caveat := range about.Caveats {
			c.printf("  %s %s\n", c.paint.Yellow("note:"), caveat)
		}
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	if target.project {
		c.warnf("the file names %s, and blocks the commands of anyone who lacks it; %s keeps the hook to yourself", executable,
			map[bool]string{true: "--local", false: "leaving out --project"}[target.agent == defaultAgent().Name()])
	}
	if target.agent == defaultAgent().Name() {
		mentionOthers(c, m, executable)
	}
	return nil
}
