package cli

import (
	"fmt"
	"strings"

	"regate/internal/document"
	"regate/internal/plumbing/display"
	"regate/internal/replay"
)

func printReport(c *console, r *replay.Report) {
	const width = 30
	c.printf("%s and %s in %s\n\n", c.paint.Bold(plural(r.Commands, "command")), plural(r.OtherCalls, "other call"), plural(r.Files, "file"))
	for _, v := range []document.Verdict{document.Allow, document.None, document.Ask, document.Deny} {
		n := r.Verdicts[v]
		line := fmt.Sprintf("%-5s %7d %5.1f%%  %s", v, n, 100*float64(n)/float64(max(r.Commands, 1)), bar(n, r.Commands, width))
		c.printf("  %s\n", c.paint.Verdict(v, strings.TrimSpace(line)))
	}

	c.printf("\n%s  %s\n", c.paint.Bold("Prompts saved"), saving(r))
	c.printf("%s  %d", c.paint.Bold("Prompts added"), r.PromptsAdded)
	if r.PossiblyAdded > 0 {
		c.printf(", and up to %d more where the history does not say", r.PossiblyAdded)
	}
	c.printf("\n")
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
	c.printf("\n%s\n", c.paint.Dim("--show lists the commands behind a figure (saved, added, blocked, ask) or a cause."))
}

func unrecorded(r *replay.Report) (commands int) {
	for _, n := range r.Unrecorded {
		commands += n
	}
	return commands
}

// saving leads with what is certain, unless the history says too little for that to mean much.
func saving(r *replay.Report) string {
	certain := fmt.Sprintf("%d of %d (%d%%)", r.PromptsSaved, r.Prompts, percent(r.PromptsSaved, r.Prompts))
	switch {
	case r.Prompts == 0 && unrecorded(r) == 0:
		return "none, since no command prompted"
	case r.Prompts < unrecorded(r):
		likely := fmt.Sprintf("up to %d: the history does not say whether %s would prompt without a hook",
			r.PromptsSaved+r.PossiblySaved, plural(unrecorded(r), "command"))
		if r.PromptsSaved > 0 {
			likely += "\n               for certain, " + certain
		}
		return likely
	case r.PossiblySaved > 0:
		return fmt.Sprintf("%s, and up to %d more where the history does not say", certain, r.PossiblySaved)
	}
	return certain
}

// percent rounds down, so that it is 100 only for the whole.
func percent(part, whole int) int { return 100 * part / max(whole, 1) }

func printListed(c *console, calls []replay.Listed) {
	if len(calls) == 0 {
		c.printf("No call counts there.\n")
	}
	for _, call := range calls {
		c.printf("%7d  %s  %s\n", call.Count, c.paint.Verdict(call.Verdict, fmt.Sprintf("%-5s", call.Verdict)), display.Inert(call.Command))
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
