package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/replay"
)

func replayCommand() *command {
	return &command{
		name:     "replay",
		operands: "[PATH...]",
		summary:  "Show what the policy makes of past commands",
		about: `PATH is a transcript of Claude Code's, a decision log, or a directory of either.
By default it is your own transcripts. No command is run.`,
		examples: `regate replay --since 7d
regate replay --config develop.json
regate replay --bundle ./policy --replaces acme logs/`,
		setup: func(flags *pflag.FlagSet) action {
			var r replayFlags
			flags.StringVar(&r.bundle, "bundle", "", "list each verdict that the candidate bundle in `DIR` would change")
			flags.StringVar(&r.replaces, "replaces", "", "the `NAME` of a configured bundle whose place the candidate takes")
			r.declare(flags, "causes")
			return r.run
		},
	}
}

type replayFlags struct {
	historyFlags
	bundle, replaces string
}

func (r *replayFlags) run(c *console, paths []string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	current, err := openSound(places, gate.Options{Config: r.config})
	if err != nil {
		return err
	}
	candidate, err := r.candidate(current)
	if err != nil {
		return err
	}
	history, err := r.find(places, paths)
	if err != nil {
		return err
	}
	report := replay.NewReport(candidate != nil)
	erase := showProgress(c, history)
	skipped, err := history.Replay(context.Background(), current, candidate, report.Add)
	if erase(); err != nil {
		return err
	}
	report.Finish(len(history.Files), skipped, int(r.top))
	if warnSkipped(c, skipped); r.json {
		return c.printJSON(report)
	}
	printReport(c, report)
	return nil
}

func (r *replayFlags) candidate(current *gate.Gate) (*gate.Gate, error) {
	switch {
	case r.bundle == "" && r.replaces != "":
		return nil, usageError{errors.New("--replaces needs --bundle")}
	case r.bundle == "":
		return nil, nil
	case r.replaces != "" && !slices.ContainsFunc(current.Bundles, func(b *gate.Bundle) bool { return b.Name == r.replaces }):
		return nil, hint.Wrap(fmt.Errorf("no bundle is named %q", r.replaces), "`regate doctor` lists the layers in force")
	}
	return openSound(current.Config.Places, gate.Options{Config: r.config, Bundle: r.bundle, Replaces: r.replaces})
}

func printReport(c *console, r *replay.Report) {
	const width = 30
	c.printf("%s and %s in %s\n\n", c.paint.Bold(plural(r.Commands, "command")), plural(r.OtherCalls, "other call"), plural(r.Files, "file"))
	for _, v := range []document.Verdict{document.Allow, document.None, document.Ask, document.Deny} {
		n := r.Verdicts[v]
		line := fmt.Sprintf("%-5s %7d %5.1f%%  %s", v, n, 100*float64(n)/float64(max(r.Commands, 1)), bar(n, r.Commands, width))
		c.printf("  %s\n", c.paint.Verdict(v, strings.TrimSpace(line)))
	}

	unsure := func(v document.Verdict) string {
		if r.Unrecorded[v] == 0 {
			return ""
		}
		return c.paint.Dim(fmt.Sprintf(", and up to %d more where the history does not say", r.Unrecorded[v]))
	}
	c.printf("\n%s  %d of %d%s\n", c.paint.Bold("Prompts saved"), r.PromptsSaved, r.Prompts, unsure(document.Allow))
	c.printf("%s  %d%s\n", c.paint.Bold("Prompts added"), r.PromptsAdded, unsure(document.Ask))
	c.printf("%s  %d\n", c.paint.Bold("Newly blocked"), r.Blocked)
	if r.DeclinedApproved > 0 {
		c.printf("%s\n", c.paint.Yellow("The policy approves "+plural(r.DeclinedApproved, "command")+" that a person declined."))
	}

	if len(r.Causes) > 0 {
		c.printf("\n%s\n", c.paint.Bold("Top causes of the rest"))
	}
	subjects := 0
	for _, cause := range r.Causes {
		subjects = max(subjects, len([]rune(display.Inert(cause.Subject))))
	}
	for _, cause := range r.Causes {
		drawn := fmt.Sprintf("%-*s  %-4s", width/2, bar(cause.Count, r.Causes[0].Count, width/2), cause.Verdict)
		c.printf("%7d  %s  %-*s  %s\n", cause.Count, c.paint.Verdict(cause.Verdict, drawn),
			subjects, display.Inert(cause.Subject), c.paint.Dim(display.Inert(cause.Why)))
	}
	if r.Changes != nil {
		printChanges(c, r.Changes)
	}
}

func printChanges(c *console, changes []replay.Change) {
	total := 0
	for _, change := range changes {
		total += change.Count
	}
	c.printf("\n%s\n", c.paint.Bold("The candidate changes "+plural(total, "verdict")))
	for _, change := range changes {
		rules := ""
		if len(change.Rules) > 0 {
			rules = c.paint.Cyan(display.Inert("["+strings.Join(change.Rules, ", ")+"]")) + " "
		}
		c.printf("%7d  %s → %s  %s%s %s\n", change.Count, c.paint.Verdict(change.From, fmt.Sprintf("%-5s", change.From)),
			c.paint.Verdict(change.To, fmt.Sprintf("%-5s", change.To)), rules, c.paint.Dim("$"), display.Inert(change.Command))
	}
}
