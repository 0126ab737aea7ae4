package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/replay"
)

// historyFlags are what replay and suggest have in common.
type historyFlags struct {
	config string
	agent  string
	since  moment
	top    uint
	json   bool
}

func (f *historyFlags) declare(flags *pflag.FlagSet, rows string) {
	flags.StringVar(&f.config, "config", "", "read `FILE` in place of the user's and the projects' configuration")
	flags.StringVar(&f.agent, "agent", defaultAgent().Name(), "read the transcripts of the agent `NAME`")
	flags.Var(&f.since, "since", sinceUsage)
	flags.UintVar(&f.top, "top", 15, "show at most `N` "+rows)
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
}

// find returns the history at the paths, by default the agent's own transcripts.
func (f *historyFlags) find(places config.Places, paths []string) (*replay.History, error) {
	a, err := agentNamed(f.agent)
	if err != nil {
		return nil, err
	}
	own, named := a.History(gate.MachineOf(places)), len(paths) > 0
	if !named && own == "" {
		return nil, noTranscripts(a, places)
	} else if !named {
		paths = []string{own}
	}
	history, err := replay.Find(a, paths...)
	if err == nil && len(history.Files) == 0 {
		err = fmt.Errorf("no .jsonl file in %s: %w", strings.Join(paths, ", "), fs.ErrNotExist)
	}
	if errors.Is(err, fs.ErrNotExist) {
		if !named {
			err = fmt.Errorf("there is no transcript of %s in %s yet", a.Title(), own)
		}
		err = hint.Wrap(err, "name transcripts, decision logs, or directories that hold them")
	}
	if err != nil {
		return nil, err
	}
	history.Since, history.Others = f.since.Time, agents()
	return history, nil
}

func noTranscripts(a agent.Agent, places config.Places) error {
	return hint.Wrap(fmt.Errorf("there are no transcripts of %s that regate can read", a.Title()), "name regate's own log instead: %s", places.State)
}

// explainEmpty says why files that were read gave no call, since figures of zero would pass for a result.
func explainEmpty(c *console, history *replay.History, places config.Places) error {
	switch {
	case history.Recognized():
	case history.Agent.History(gate.MachineOf(places)) == "":
		return noTranscripts(history.Agent, places)
	default:
		c.warnf("these files hold no call of %s; if they are another agent's, name it with --agent", history.Agent.Title())
	}
	return nil
}

// openSound refuses a policy that would fail on every call, and so make the figures meaningless.
func openSound(places config.Places, options gate.Options) (*gate.Gate, error) {
	options.Disk = replay.Disk()
	g := openGate(places, options)
	failures := g.Config.Failures
	for _, b := range g.Bundles {
		if _, err := b.Load(); err != nil && !b.Unenforced {
			failures = append(failures, err)
		}
	}
	return g, errors.Join(failures...)
}

// showProgress draws a line on a terminal once a replay takes long enough to notice, and returns what erases it.
func showProgress(c *console, history *replay.History) (erase func()) {
	if !display.IsTerminal(c.stderr) {
		return func() {}
	}
	const clearLine, width = "\r\x1b[K", 30
	drawn := time.Now()
	history.Progress = func(share float64, calls int) {
		if time.Since(drawn) > 100*time.Millisecond {
			drawn = time.Now()
			percent := int(100 * share)
			_, _ = fmt.Fprintf(c.stderr, "%sReplaying  %-*s %3d%%  %d calls", clearLine, width, bar(percent, 100, width), percent, calls)
		}
	}
	return func() { _, _ = fmt.Fprint(c.stderr, clearLine) }
}

// bar is at least a sliver wide for any part above zero.
func bar(part, whole, width int) string {
	if part <= 0 {
		return ""
	}
	eighths := max(8*width*part/max(whole, part), 1)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func warnSkipped(c *console, skipped replay.Skipped) {
	if skipped.DamagedLines > 0 {
		c.warnf("damaged lines skipped: %d", skipped.DamagedLines)
	}
	if skipped.Incomplete > 0 {
		c.warnf("calls skipped because the log has only part of their input: %d", skipped.Incomplete)
	}
	for _, problem := range skipped.Unreadable {
		c.warnf("skipped: %s", problem)
	}
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
