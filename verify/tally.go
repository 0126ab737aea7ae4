package main

import (
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"regate/internal/plumbing/display"
)

// tally counts what was done for one entry, or for all.
type tally struct {
	// Each entry is verified, absent, or idle: installed, but with no approved local command that succeeds.
	verified, absent, idle int
	// Of the commands that were run, some succeeded and some were stopped. Remote ones are not run.
	ran, succeeded, stopped, remote int
	// cutShort is set if the run's time ended within an entry. In the total, unfinished names those, and those never begun.
	cutShort   bool
	unfinished []string

	findings []finding
	// log has a line for each command, if that was asked for.
	log []string
}

func (t *tally) add(name string, entry *tally) {
	if entry.cutShort {
		t.unfinished = append(t.unfinished, name)
	}
	if entry.succeeded > 0 {
		t.verified++
	} else if !entry.cutShort {
		t.idle++
	}
	t.merge(entry)
}

func (t *tally) merge(part *tally) {
	t.ran += part.ran
	t.succeeded += part.succeeded
	t.stopped += part.stopped
	t.remote += part.remote
	t.cutShort = t.cutShort || part.cutShort
	t.findings = append(t.findings, part.findings...)
	t.log = append(t.log, part.log...)
}

// printEntry names each deed once, since a helper that is not declared shows in every command.
func (t *tally) printEntry(out io.Writer, entry string, took time.Duration) {
	status := "ok"
	if len(t.findings) > 0 {
		status = "FAIL"
	} else if t.cutShort {
		status = "cut"
	} else if t.succeeded == 0 {
		status = "idle"
	}
	_, _ = fmt.Fprintf(out, "%-4s %-16s %5d run %5d succeeded %6.1fs\n", status, display.Inert(entry), t.ran, t.succeeded, took.Seconds())
	for _, line := range t.log {
		_, _ = fmt.Fprintln(out, "       "+display.Inert(line))
	}
	var deeds []string
	commands := map[string][]string{}
	for _, f := range t.findings {
		if commands[f.deed] == nil {
			deeds = append(deeds, f.deed)
		}
		commands[f.deed] = append(commands[f.deed], f.command)
	}
	const mostShown = 6
	perDirectory := map[string]int{}
	for _, deed := range deeds {
		// Temporary files have another name each time.
		if directory, _ := path.Split(deed); directory != "" {
			if perDirectory[directory]++; perDirectory[directory] > mostShown/2 {
				continue
			}
		}
		_, _ = fmt.Fprintln(out, "     "+display.Inert(deed))
		for _, command := range commands[deed][:min(mostShown, len(commands[deed]))] {
			_, _ = fmt.Fprintln(out, "         "+display.Inert(command))
		}
		if more := len(commands[deed]) - mostShown; more > 0 {
			_, _ = fmt.Fprintf(out, "         and %d more\n", more)
		}
	}
}

func (t *tally) printTotal(out io.Writer) {
	_, _ = fmt.Fprintf(out, `
entries verified by running: %d
entries only from manuals:   %d (%d not installed, %d with no approved local command that succeeds)
commands run:                %d (%d succeeded, %d stopped at a limit)
remote queries left out:     %d
findings:                    %d
`, t.verified, t.absent+t.idle, t.absent, t.idle, t.ran, t.succeeded, t.stopped, t.remote, len(t.findings))
	if len(t.unfinished) > 0 {
		_, _ = fmt.Fprintf(out, "skipped, wholly or in part, for lack of time: %s\n", display.Inert(strings.Join(t.unfinished, " ")))
	}
}
