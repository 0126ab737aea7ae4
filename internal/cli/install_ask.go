package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/replay"
)

// recentCommands is enough for steady figures, and few enough to replay in a few seconds.
const recentCommands = 3000

// askPreset shows what each preset would have made of the user's recent commands, and returns the one they choose.
// It returns "" without a word if there is no terminal, no history, or no choice left to make.
func askPreset(c *console, agentName string) string {
	a := cmp.Or(agent.Named(agents(), agentName), defaultAgent())
	places, err := locateHere()
	if err != nil || !display.IsTerminal(c.stdin) || !display.IsTerminal(c.stdout) {
		return ""
	}
	g, err := openSound(places, gate.Options{})
	chosen := slices.ContainsFunc(g.Config.InForce(config.User), func(s *config.Source) bool { return s.Has("preset") })
	if err != nil || chosen || replay.FixesPreset(g.Config) {
		return ""
	}
	history, err := replay.Find(a, a.History(g.Machine()))
	if err != nil {
		return ""
	}
	history.Recent(recentCommands)

	presets := replay.Ladder()
	var trials []replay.Trial
	var reports []*replay.Report
	for _, preset := range presets {
		trials, reports = append(trials, replay.Trial{Gate: g, Preset: preset}), append(reports, replay.NewReport(false))
	}
	// stopped has an example for each answer: the shortest call that every preset would have stopped.
	stopped := map[document.Verdict]string{}
	erase := showProgress(c, history)
	_, err = history.Replay(context.Background(), trials, func(j replay.Judged) {
		for i, o := range j.Outcomes {
			reports[i].Add(o, o)
		}
		if answer := j.Outcomes[len(trials)-1].Answer; answer.Objects() && answer == j.Outcomes[0].Answer && j.Call.Shell != "" {
			if text := display.Inert(j.Outcomes[0].Shown()); stopped[answer] == "" || len(text) < len(stopped[answer]) {
				stopped[answer] = text
			}
		}
	})
	if erase(); err != nil || reports[0].Commands == 0 {
		return ""
	}
	printPresets(c, a, presets, reports)
	printStopped(c, stopped)
	preset := choosePreset(c, presets)
	c.printf("The preset is %s. `regate install --preset NAME` changes it.\n", c.paint.Bold(cmp.Or(preset, presets[0])))
	return preset
}

func printPresets(c *console, a agent.Agent, presets []string, reports []*replay.Report) {
	// A history that records few prompts, or had none, is measured by the commands that are approved.
	first := reports[0]
	heading, whole, byPrompts := "approves", first.Commands, first.Prompts >= max(unrecorded(first), 1)
	c.printf("\nOn your last %s in %s", c.paint.Bold(plural(first.Commands, "command")), a.Title())
	if byPrompts {
		heading, whole = "prompts saved", first.Prompts
		c.printf(", which drew %s", c.paint.Bold(plural(whole, "prompt")))
	}
	const width = 10
	c.printf(":\n\n%s\n", c.paint.Dim(fmt.Sprintf("     %-9s  %-*s  %4s  %6s", "preset", width+11, heading, "asks", "denies")))
	for i, r := range reports {
		part := r.Verdicts[document.Allow]
		if byPrompts {
			part = r.PromptsSaved
		}
		c.printf("  %d  %s  %s %4d %4d%%  %4d  %6d\n", i+1, c.paint.Bold(fmt.Sprintf("%-9s", presets[i])),
			c.paint.Green(fmt.Sprintf("%-*s", width, bar(part, whole, width))), part, percent(part, whole),
			r.Verdicts[document.Ask], r.Verdicts[document.Deny])
		c.printf("     %s\n", c.paint.Dim(replay.AboutPreset(presets[i])))
	}
}

func printStopped(c *console, examples map[document.Verdict]string) {
	if len(examples) > 0 {
		c.printf("\nEach would have stopped these, for example:\n")
	}
	for _, v := range []document.Verdict{document.Deny, document.Ask} {
		if examples[v] != "" {
			c.printf("  %s  %s\n", c.paint.Verdict(v, fmt.Sprintf("%-4s", v)), display.Shorten(examples[v], 70))
		}
	}
	c.printf("\n%s\n", c.paint.Dim("`regate replay --html replay.html` has the commands behind each figure."))
}

// choosePreset asks until it gets a preset's number or name. At the end of the input it chooses none.
func choosePreset(c *console, presets []string) string {
	lines := bufio.NewReader(c.stdin)
	for {
		c.printf("Which preset do you want? [1-%d, or Enter for %s] ", len(presets), presets[0])
		line, err := lines.ReadString('\n')
		reply := strings.ToLower(strings.TrimSpace(line))
		switch number, _ := strconv.Atoi(reply); {
		case err != nil:
			c.printf("\n")
			return ""
		case reply == "":
			return presets[0]
		case 1 <= number && number <= len(presets):
			return presets[number-1]
		case slices.Contains(config.Presets, reply):
			return reply
		}
	}
}
