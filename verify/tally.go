package main

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"regate/internal/catalog"
	"regate/internal/plumbing/display"
)

// tally counts what was done for one entry, or for all.
type tally struct {
	// Of the commands that were run, some succeeded and some were stopped.
	Ran, Succeeded, Stopped, Requests int
	// TriedWork is set if a command did more than ask for help or the version, and Worked if such a one succeeded.
	TriedWork, Worked bool
	// CutShort is set if the run's time ended within the entry.
	CutShort bool

	// In the total, each entry is verified, read against its manual, or neither. unfinished names those that were cut short or never begun,
	// and belied those that the catalog calls verified and this run did not verify.
	verified, fromManual, unchecked int
	unfinished, belied              []string

	// recalled counts the commands that --resume took from an earlier run.
	recalled int

	findings []finding
	// log has a line for each command, if that was asked for.
	log []string
}

// verifies reports whether the entry's commands showed its program at work. Printing its version is enough only if no more is approved.
func (t *tally) verifies() bool { return t.Worked || t.Succeeded > 0 && !t.TriedWork }

func (t *tally) add(s subject, page *catalog.Page, entry *tally) {
	if entry.CutShort {
		t.unfinished = append(t.unfinished, s.entry)
	}
	if entry.verifies() && !s.plainOnly {
		t.verified++
	} else if !entry.CutShort {
		t.addUnverified(page)
	}
	t.Ran += entry.Ran
	t.recalled += entry.recalled
	t.Succeeded += entry.Succeeded
	t.Stopped += entry.Stopped
	t.Requests += entry.Requests
	t.findings = append(t.findings, entry.findings...)
}

func (t *tally) addUnverified(page *catalog.Page) {
	switch page.CheckedBy {
	case catalog.CheckedByRunning:
		t.belied = append(t.belied, page.Command[0])
	case catalog.CheckedByManual:
		t.fromManual++
	default:
		t.unchecked++
	}
}

// printEntry names each deed once, since a helper that is not declared shows in every command.
func (t *tally) printEntry(out io.Writer, entry string, took time.Duration) {
	status := "ok"
	if len(t.findings) > 0 {
		status = "FAIL"
	} else if t.CutShort {
		status = "cut"
	} else if !t.verifies() {
		status = "idle"
	}
	_, _ = fmt.Fprintf(out, "%-4s %-16s %5d run %5d succeeded %6.1fs\n", status, display.Inert(entry), t.Ran, t.Succeeded, took.Seconds())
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
	const mostShown = 3
	perDirectory := map[string]int{}
	for _, deed := range deeds {
		// A new directory stands for what is put in it, and temporary files have another name each time.
		if slices.ContainsFunc(deeds, func(above string) bool { return strings.HasPrefix(deed, above+"/") }) {
			continue
		}
		if directory, _ := path.Split(deed); directory != "" {
			if perDirectory[directory]++; perDirectory[directory] > mostShown {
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
entries verified by running:  %d
entries held to plain forms:  %d
entries that approve nothing: %d
commands run:                 %d (%d succeeded, %d stopped at a limit)
requests to the mock:         %d
findings:                     %d
`, t.verified, t.fromManual, t.unchecked, t.Ran, t.Succeeded, t.Stopped, t.Requests, len(t.findings))
	if t.recalled > 0 {
		_, _ = fmt.Fprintf(out, "traced by an earlier run:     %d\n", t.recalled)
	}
	if len(t.belied) > 0 {
		_, _ = fmt.Fprintf(out, "listed as verified, and not verified by this run: %s\n", display.Inert(strings.Join(t.belied, " ")))
	}
	if len(t.unfinished) > 0 {
		_, _ = fmt.Fprintf(out, "skipped, wholly or in part, for lack of time: %s\n", display.Inert(strings.Join(t.unfinished, " ")))
	}
}
