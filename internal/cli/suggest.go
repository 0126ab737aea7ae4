package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/replay"
)

func suggestCommand() *command {
	return &command{
		name:     "suggest",
		operands: "[PATH...]",
		summary:  "Propose the changes to your configuration that would save the most prompts",
		about: `It reads the same history as replay, and ranks presets, grants, directories, hosts and
entries together. It proposes nothing wider than your commands call for, and nothing
that you tend to decline. Only --apply changes your configuration.`,
		examples: `regate suggest
regate suggest --apply
regate suggest --since 7d --min 5 --only entry,directory`,
		setup: func(flags *pflag.FlagSet) action {
			var s suggestFlags
			flags.BoolVar(&s.apply, "apply", false, "ask about each change in turn, and make those that you accept")
			flags.IntVar(&s.least, "min", 2, "leave out a change that saves fewer than `N` prompts")
			flags.StringVar(&s.only, "only", "", "propose only these `KINDS`: "+strings.Join(kindNames(), ", "))
			s.declare(flags, "changes")
			return s.run
		},
	}
}

type suggestFlags struct {
	historyFlags
	least int
	only  string
	apply bool
}

func kindNames() (names []string) {
	for _, kind := range replay.Kinds() {
		names = append(names, string(kind))
	}
	return names
}

func (s *suggestFlags) run(c *console, paths []string) error {
	var only []replay.Kind
	for name := range strings.FieldsSeq(strings.ReplaceAll(s.only, ",", " ")) {
		if err := oneOf("--only", name, kindNames()...); err != nil {
			return err
		}
		only = append(only, replay.Kind(name))
	}
	if s.apply && s.json {
		return usageError{errors.New("give --apply or --json, not both")}
	}
	places, err := locateHere()
	if err != nil {
		return err
	}
	g, err := openSound(places, gate.Options{Config: s.config})
	if err != nil {
		return err
	}
	if g.Config.Managed != nil && g.Config.Managed.ManagedApprovalsOnly {
		return errors.New("the managed configuration forbids other approvals, so no change of yours would save a prompt")
	}
	history, err := s.find(places, paths)
	if err != nil {
		return err
	}
	erase := showProgress(c, history)
	suggester, err := history.Suggest(context.Background(), g)
	if erase(); err != nil {
		return err
	}
	if err := explainEmpty(c, history, places); err != nil {
		return err
	}
	suggester.Only = only
	best, total := suggester.Best(int(s.top), s.least)
	switch warnSkipped(c, suggester.Skipped); {
	case s.json:
		return c.printJSON(struct {
			Version     int                 `json:"version"`
			Saves       int                 `json:"saves"`
			Suggestions []replay.Suggestion `json:"suggestions"`
			Config      map[string]any      `json:"config"`
			Skipped     replay.Skipped      `json:"skipped"`
		}{1, total, best, keysOf(best, places.Home), suggester.Skipped})
	case len(best) == 0:
		c.printf("No narrow change would save enough prompts. `regate replay` shows what causes them.\n")
		return nil
	}
	printSuggestions(c, best, total, places.Home)
	if s.apply {
		return s.walk(c, suggester, g.Config)
	}
	c.printf("\n`regate suggest --apply` asks about each in turn. Or add these to your configuration:\n\n")
	printKeys(c, keysOf(best, places.Home))
	return nil
}

// written returns an addition as it goes into the user's file.
func written(a replay.Addition, home string) replay.Addition {
	if a.Kind == replay.Directory {
		a.Name = fromHome(a.Name, home)
	}
	return a
}

func keysOf(best []replay.Suggestion, home string) map[string]any {
	var additions []replay.Addition
	for _, s := range best {
		additions = append(additions, written(s.Addition, home))
	}
	return replay.Keys(additions...)
}

func printKeys(c *console, keys map[string]any) {
	var lines []string
	for _, kind := range replay.Kinds() {
		value := keys[kind.Key()]
		text := compactJSON(value)
		if list, _ := value.([]any); len(list) > 0 {
			var items []string
			for _, item := range list {
				items = append(items, compactJSON(item))
			}
			text = "[\n    " + strings.Join(items, ",\n    ") + "\n  ]"
		}
		if value != nil {
			lines = append([]string{fmt.Sprintf("  %q: %s", kind.Key(), text)}, lines...)
		}
	}
	c.printf("%s\n", strings.Join(lines, ",\n"))
}

func printSuggestions(c *console, best []replay.Suggestion, total int, home string) {
	const width, widestName = 10, 32
	longest := 0
	for _, s := range best {
		if n := len(written(s.Addition, home).Name); n <= widestName {
			longest = max(longest, n)
		}
	}
	c.printf("%s\n", c.paint.Bold("These changes would save "+plural(total, "prompt")))
	for _, s := range best {
		c.printf("%7d  %s  %-9s  %-*s  %s\n", s.Saves, c.paint.Green(fmt.Sprintf("%-*s", width, bar(s.Saves, best[0].Saves, width))),
			s.Kind, longest, display.Inert(written(s.Addition, home).Name), c.paint.Dim(display.Inert(gives(s))))
	}
}

// gives says what a suggestion approves.
func gives(s replay.Suggestion) string {
	switch s.Kind {
	case replay.Preset:
		return replay.AboutPreset(s.Name)
	case replay.Grant:
		return map[string]string{
			"git": "local work that git can undo", "clean": "deleting ignored and temporary files", "install": "installing what the project already names",
			"run": "the project's own programs and servers", "push": "pushing a branch, and its pull requests",
		}[s.Name]
	case replay.Directory:
		return "reading there, but no secret"
	case replay.Host:
		return "GET requests, and reading over ssh"
	}
	note := "with any arguments"
	if s.Exact {
		note = "exactly these words"
	} else if s.Except != "" {
		note = "asks about " + strings.ReplaceAll(s.Except, " ", ", ")
	}
	if !s.Catalogued {
		note += "; not in the catalog: check what it does"
	}
	return note
}
