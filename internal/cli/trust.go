package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

func trustCommand() *command {
	return &command{
		name:    "trust",
		summary: "Let this project's configuration approve commands",
		about: `Until it is trusted, a project's files can only make regate stricter. This shows what
they would loosen, asks, and pins their content: any edit ends the trust.
Run it in the directory in which you start your agent.`,
		examples: `regate trust
regate trust --yes`,
		setup: func(flags *pflag.FlagSet) action {
			yes := flags.BoolP("yes", "y", false, "do not ask")
			return func(c *console, _ []string) error { return trust(c, *yes) }
		},
	}
}

func trust(c *console, yes bool) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	conf := config.Load(context.Background(), places, config.Options{})
	if conf.Settings.ProjectConfig == "ignore" {
		return hint.Wrap(errors.New("your configuration ignores all projects' files"), `remove "project_config" and "ignore_local_configs" from it`)
	}
	pending := slices.DeleteFunc(slices.Clone(conf.Directories), func(d *config.Directory) bool { return d.Trust == config.Trusted })
	sandbox := defaultAgent().Grants(gate.MachineOf(places)).Sandbox().Project
	pinSandbox := sandbox.Text != "" && conf.Settings.DisableInsideSandbox && !conf.TrustsSetting(sandbox.Name, sandbox.Text)
	switch {
	case len(pending) > 0 || pinSandbox:
	case len(conf.Directories) > 0:
		c.printf("The configuration of %s is already trusted.\n", display.Inert(places.Project))
		return nil
	default:
		c.printf("There is nothing to trust: %s has no .regate.json, .bashgate.json or .regate/policies.\n", display.Inert(places.Project))
		return nil
	}

	for _, d := range pending {
		if err := showLoosenings(c, conf, d); err != nil {
			return hint.Wrap(err, "nothing was trusted; `regate validate` lists every fault")
		}
	}
	if pinSandbox {
		c.printf("%s\n  sandbox, inside which regate gives no answer: %s\n", c.paint.Bold(display.Inert(strings.Join(sandbox.Files, ", "))), display.Inert(sandbox.Text))
	}
	if !yes && !confirm(c, "Trust these files?") {
		return hint.Wrap(errors.New("nothing was trusted"), "answer y, or pass --yes")
	}
	for _, d := range pending {
		err = errors.Join(err, conf.Pin(d))
	}
	if pinSandbox {
		err = errors.Join(err, conf.PinSetting(sandbox.Name, sandbox.Text))
	}
	if err == nil {
		c.printf("%s until they change. `regate untrust` undoes this.\n", c.paint.Green("Trusted"))
	}
	return err
}

func showLoosenings(c *console, conf *config.Config, d *config.Directory) error {
	for _, s := range d.Sources {
		if len(s.Problems) > 0 {
			return s.Problems[0]
		}
	}
	loosenings := conf.Loosenings(d)
	for _, s := range loosenings {
		c.printf("%s\n", c.paint.Bold(display.Inert(s.Path)))
		for _, key := range s.Keys {
			if key != "commands" {
				c.printf("  sets %s: %s\n", key, compactJSON(s.Value(key)))
			}
		}
		for _, entry := range s.Commands {
			switch {
			case !entry.Approves():
			case entry.Allow == nil && entry.Ask == nil && entry.Deny == nil && entry.Lift == "" && !entry.Exact:
				c.printf("  approves %s\n", display.Inert(entry.Key()))
			default:
				c.printf("  approves %s\n", compactJSON(entry))
			}
		}
		for _, key := range conf.Replaced(s) {
			c.printf("  replaces the earlier entry for %s, with its objections\n", display.Inert(key))
		}
	}
	rego, err := d.Rego()
	if err != nil {
		return err
	}
	if rego != nil {
		if _, err := policy.LoadSource(rego, conf.Places.Cache()); err != nil {
			return err
		}
		c.printf("%s\n", c.paint.Bold(display.Inert(d.Policies)))
		for _, file := range rego.Files {
			c.printf("  runs %s, which can approve commands: read it first\n", display.Inert(file.Name))
		}
	} else if len(loosenings) == 0 {
		c.printf("%s\n  loosens nothing\n", c.paint.Bold(display.Inert(d.Path)))
	}
	return nil
}

func compactJSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return display.Inert(strings.TrimSpace(text.String()))
}

func confirm(c *console, question string) bool {
	c.printf("%s [y/N] ", question)
	reply, err := bufio.NewReader(c.stdin).ReadString('\n')
	if err != nil || !display.IsTerminal(c.stdin) {
		c.printf("\n")
	}
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(reply)))
}
