package cli

import (
	"os"

	"github.com/spf13/pflag"

	"regate/internal/plumbing/display"
)

func uninstallCommand() *command {
	return &command{
		name:    "uninstall",
		summary: "Remove the hook from Claude Code's settings",
		about:   "Every other setting stays as it is, and so do regate's configuration and logs.",
		examples: `regate uninstall
regate uninstall --project --dry-run`,
		setup: func(flags *pflag.FlagSet) action {
			target := settingsFlags(flags)
			return func(c *console, _ []string) error { return uninstall(c, target) }
		},
	}
}

func uninstall(c *console, target *settingsTarget) error {
	edits, err := target.edits(defaultAgent().Unregister)
	if err != nil {
		return err
	}
	for _, edit := range edits {
		switch changed, err := target.apply(c, edit); {
		case err != nil:
			return err
		case !changed:
			c.printf("The hook is not registered in %s\n", display.Inert(edit.Path))
		case !target.dryRun:
			c.printf("Removed the hook from %s\n", display.Inert(edit.Path))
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
