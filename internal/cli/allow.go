package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

func allowCommand() *command {
	return &command{
		name:     "allow",
		operands: "COMMAND",
		summary:  "Approve every command that starts with some words",
		about: `It adds an entry to "commands" in your configuration. What the built-in policy
objects to or withholds stays so: an approved program still cannot read your secrets.`,
		examples: `regate allow 'make test'
regate allow --project 'bundle exec rspec'`,
		setup: func(flags *pflag.FlagSet) action {
			project := flags.Bool("project", false, "add it to the project's .regate.json")
			return func(c *console, operands []string) error { return allow(c, operands[0], *project) }
		},
	}
}

func allow(c *console, text string, inProject bool) error {
	key := config.Entry{Command: text}.Key()
	if key == "" || strings.ContainsAny(text, "|&;<>()$`'\"*?\n") || display.Inert(key) != key {
		return hint.Wrap(usageError{fmt.Errorf("%q is not the plain words of one command", text)},
			"give the words that it starts with, without quotes, wildcards or operators; allow each part of a pipeline by itself")
	}
	places, err := locateHere()
	if err != nil {
		return err
	}
	path := places.UserFile()
	if inProject {
		project, _ := filepath.EvalSymlinks(places.Project)
		path = filepath.Join(project, ".regate.json")
	}
	before := config.Load(context.Background(), places, config.Options{})
	changed, err := editFile(c, path, 0o644, false, func(file *jsonfile.File) error { return addEntry(file, before, key) })
	if err != nil {
		return err
	}
	if changed {
		c.printf("%s %q to %s\n", c.paint.Green("Added"), key, display.Inert(path))
	} else {
		c.printf("%s already has an entry for %q\n", display.Inert(path), key)
	}

	call, _ := agent.CallOf("Bash", key)
	call.Cwd, _ = os.Getwd()
	call.Agent, call.PermissionMode = defaultAgent().Name(), "default"
	result := judge(openGate(places, gate.Options{}), call)
	runsCode := func(s document.Segment) bool { return slices.Contains(s.Effects, document.EffectRunCode) }
	if result.Answer != document.Allow {
		c.warnf("`%s` is still not approved: %s", key, whyNot(result))
	}
	if slices.ContainsFunc(result.Input.Segments, runsCode) {
		c.warnf("`%s` runs code that regate cannot read, so the entry approves whatever that code does", key)
	}
	return nil
}

func addEntry(file *jsonfile.File, conf *config.Config, key string) error {
	i := slices.IndexFunc(conf.Sources, func(s *config.Source) bool { return s.Path == file.Path })
	if i >= 0 {
		source := conf.Sources[i]
		if slices.ContainsFunc(source.Commands, func(e config.Entry) bool { return e.Key() == key }) {
			return nil
		}
		if len(source.Problems) > 0 {
			return source.Problems[0]
		}
	} else if conf.Settings.ProjectConfig == "ignore" && file.Path != conf.Places.UserFile() {
		return hint.Wrap(errors.New("your configuration ignores all projects' files"), "leave out --project")
	}
	if len(jsonfile.Items(file.Get())) == 0 {
		if err := file.Set(config.Version, "version"); err != nil {
			return err
		}
	}
	return file.Set(key, "commands", jsonfile.End)
}

func whyNot(result *gate.Result) string {
	switch {
	case len(result.Decision.Reasons) > 0:
		return result.Decision.Reasons[0].Message
	case len(result.Notes) > 0:
		return strings.Join(result.Notes, "; ")
	case len(result.Decision.Obstacles) > 0:
		return result.Decision.Obstacles[0].Message
	}
	return "`regate check` shows why"
}
