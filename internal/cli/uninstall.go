package cli

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/plumbing/display"
)

func uninstallCommand() *command {
	return &command{
		name:    "uninstall",
		summary: "Remove the hook from an agent's settings",
		about:   "Every other setting stays as it is, and so do regate's configuration and logs.",
		examples: `regate uninstall
regate uninstall --agent all
regate uninstall --project --dry-run`,
		setup: func(flags *pflag.FlagSet) action {
			target := settingsFlags(flags)
			return func(c *console, _ []string) error { return uninstall(c, target) }
		},
	}
}

func uninstall(c *console, target *settingsTarget) error {
	m, scope, executable, err := target.setting()
	if err != nil {
		return err
	}
	registered := func(a agent.Agent) bool { return isRegisteredIn(a, m, scope, executable) }
	chosen, err := target.chosen(func(a agent.Agent, m agent.Machine) bool {
		return a == defaultAgent() || isFound(a, m) || registered(a)
	})
	if err != nil {
		return err
	}
	var failures []error
	for _, a := range chosen {
		edits, err := a.Unregister(m, scope, executable)
		if err == nil {
			err = target.applyAll(c, edits, "The hook is not registered in", "Removed the hook from")
		}
		failures = append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for _, a := range agents() {
		if !slices.Contains(chosen, a) && registered(a) {
			c.printf("The hook is still registered for %s; `regate uninstall --agent all` removes it everywhere\n", a.Title())
			// The timer serves that agent too.
			if target.managed {
				return nil
			}
		}
	}
	places, _ := locateHere()
	if target.managed {
		return removeTimer(c, places, target.dryRun)
	}
	for _, kept := range [][2]string{{"configuration", places.UserFile()}, {"logs and state", places.State}} {
		if _, err := os.Stat(kept[1]); err == nil {
			c.printf("Left your %s in %s\n", kept[0], display.Inert(kept[1]))
		}
	}
	return nil
}
