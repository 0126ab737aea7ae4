package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/gate"
	"regate/internal/replay"
)

func suggestCommand() *command {
	return &command{
		name:     "suggest",
		operands: "[PATH...]",
		summary:  "Propose the configuration entries that would save the most prompts",
		about: `It reads the same history as replay, and changes nothing. It proposes no interpreter,
no wrapper, and nothing that a policy objected to or that you tend to decline.`,
		examples: `regate suggest
regate suggest --since 7d --min 5`,
		setup: func(flags *pflag.FlagSet) action {
			var s suggestFlags
			flags.IntVar(&s.least, "min", 2, "leave out an entry that saves fewer than `N` prompts")
			s.declare(flags, "entries")
			return s.run
		},
	}
}

type suggestFlags struct {
	historyFlags
	least int
}

func (s *suggestFlags) run(c *console, paths []string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	g, err := openSound(places, gate.Options{Config: s.config})
	if err != nil {
		return err
	}
	if g.Config.Managed != nil && g.Config.Managed.ManagedApprovalsOnly {
		return errors.New("the managed configuration forbids other approvals, so no entry of yours would save a prompt")
	}
	history, err := s.find(places, paths)
	if err != nil {
		return err
	}
	suggester := replay.NewSuggester()
	erase := showProgress(c, history)
	skipped, err := history.Replay(context.Background(), g, nil, suggester.Add)
	if erase(); err != nil {
		return err
	}
	best, total := suggester.Best(int(s.top), s.least)
	if warnSkipped(c, skipped); s.json {
		return c.printJSON(struct {
			Version     int                 `json:"version"`
			Saves       int                 `json:"saves"`
			Suggestions []replay.Suggestion `json:"suggestions"`
			Skipped     replay.Skipped      `json:"skipped"`
		}{1, total, best, skipped})
	}
	printSuggestions(c, best, total)
	return nil
}

// An entry is plain ASCII words, so it needs no escaping here.
func printSuggestions(c *console, best []replay.Suggestion, total int) {
	if len(best) == 0 {
		c.printf("No narrow entry would save enough prompts. `regate replay` shows what causes them.\n")
		return
	}
	const width = 15
	longest := 0
	for _, s := range best {
		longest = max(longest, len(s.Command))
	}
	c.printf("%s\n", c.paint.Bold("These entries would save "+plural(total, "prompt")))
	var quoted []string
	for _, s := range best {
		var notes []string
		for _, effect := range s.Effects {
			notes = append(notes, string(effect))
		}
		if !s.Catalogued {
			notes = append(notes, "not in the catalog: check what it does")
		}
		c.printf("%7d  %s  %-*s  %s\n", s.Saves, c.paint.Green(fmt.Sprintf("%-*s", width, bar(s.Saves, best[0].Saves, width))),
			longest, s.Command, c.paint.Dim(strings.Join(notes, ", ")))
		quoted = append(quoted, `"`+s.Command+`"`)
	}
	c.printf("\nAdd one with `regate allow '%s'`, or put these in your configuration:\n\n", best[0].Command)
	c.printf("  \"commands\": [\n    %s\n  ]\n", strings.Join(quoted, ",\n    "))
}
