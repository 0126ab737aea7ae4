package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/gate"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/replay"
	"regate/internal/replay/page"
)

func replayCommand() *command {
	return &command{
		name:     "replay",
		operands: "[PATH...]",
		summary:  "Show what the policy makes of past commands",
		about: `PATH is an agent's transcript, a decision log, or a directory of either.
By default it is your own transcripts. No command is run.

The figures that --show opens are commands, other, allow, none, ask, deny, prompts, saved,
left, declined, unrecorded, possibly-saved, possibly-left, added, possibly-added and blocked.`,
		examples: `regate replay --since 7d
regate replay --preset develop --show saved
regate replay --show 'git push'
regate replay --html replay.html
regate replay --bundle ./policy --replaces acme logs/`,
		setup: func(flags *pflag.FlagSet) action {
			var r replayFlags
			flags.StringVar(&r.bundle, "bundle", "", "list each verdict that the candidate bundle in `DIR` would change")
			flags.StringVar(&r.replaces, "replaces", "", "the `NAME` of a configured bundle whose place the candidate takes")
			flags.StringVar(&r.show, "show", "", "list the commands behind `NAME`: a figure, or the program of a cause")
			flags.StringVar(&r.html, "html", "", "also write a page that compares the presets to `FILE`")
			r.preset.declare(flags)
			r.declare(flags, "causes")
			return r.run
		},
	}
}

type replayFlags struct {
	historyFlags
	bundle, replaces, show, html string
	preset                       presetFlag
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
	if r.preset != "" && current.With(replay.PresetKeys(string(r.preset))).Config.Settings.Preset != string(r.preset) {
		return hint.Wrap(fmt.Errorf("the managed configuration rules out the preset %s", r.preset), "leave out --preset")
	}
	// The report is on the first trial, and compares it with the last of these.
	trials := []replay.Trial{{Gate: current, Preset: string(r.preset)}}
	if candidate != nil {
		trials = slices.Insert(trials, 0, replay.Trial{Gate: candidate, Preset: string(r.preset)})
	}
	report, before := replay.NewReport(candidate != nil), len(trials)-1
	if r.show != "" {
		report.Open(r.show)
	}
	var sheet *page.Page
	if r.html != "" {
		if err := page.MayWrite(r.html); err != nil {
			return err
		}
		sheet, trials = page.New(history.Agent.Title(), trials)
	}

	erase := showProgress(c, history)
	skipped, err := history.Replay(context.Background(), trials, func(j replay.Judged) {
		if report.Add(j.Outcomes[0], j.Outcomes[before]); sheet != nil {
			sheet.Add(j)
		}
	})
	if erase(); err != nil {
		return err
	}
	if err := explainEmpty(c, history, places); err != nil {
		return err
	}
	report.Finish(len(history.Files), skipped, int(r.top))
	if warnSkipped(c, skipped); sheet != nil {
		if err := sheet.Write(r.html, skipped); err != nil {
			return err
		}
	}
	return r.print(c, report)
}

func (r *replayFlags) print(c *console, report *replay.Report) error {
	switch {
	case r.show != "" && replay.FigureNamed(r.show) == 0 && len(report.Listed) == 0:
		return hint.Wrap(usageError{fmt.Errorf("no figure or cause is named %q", r.show)},
			"give a program as the causes list it, or one of %s", strings.Join(replay.FigureNames(), ", "))
	case r.json:
		return c.printJSON(report)
	case r.show != "":
		printListed(c, report.Listed)
	default:
		printReport(c, report)
	}
	if r.html != "" {
		c.printf("\n%s %s. It holds your commands, masked as in the log.\n", c.paint.Green("Wrote"), display.Inert(r.html))
	}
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
