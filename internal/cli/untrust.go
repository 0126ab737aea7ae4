package cli

import (
	"context"

	"github.com/spf13/pflag"

	"regate/internal/config"
	"regate/internal/plumbing/display"
)

func untrustCommand() *command {
	return &command{
		name:     "untrust",
		summary:  "End the trust in this project's configuration",
		about:    "Its files, and those in the directories above it, can then only make regate stricter.",
		examples: "regate untrust",
		setup:    func(*pflag.FlagSet) action { return untrust },
	}
}

func untrust(c *console, _ []string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	directories, err := places.Unpin()
	for _, directory := range directories {
		c.printf("No longer trusted: %s\n", display.Inert(directory))
	}
	if config.Load(context.Background(), places, config.Options{}).Settings.ProjectConfig == "trust" {
		c.warnf(`your configuration sets "project_config": "trust", so every project stays trusted`)
	} else if err == nil && len(directories) == 0 {
		c.printf("%s was not trusted.\n", display.Inert(places.Project))
	}
	return err
}
