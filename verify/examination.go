package main

import (
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
)

// examination is the work on one entry.
type examination struct {
	*oracle
	subject
	tally
	judge *gate.Gate
	box   *sandbox
	// fresh is set while the sandbox's world is as the clean one.
	fresh    bool
	journal  journal
	attempts map[string]attempt
	err      error
}

// attempt is what became of a command. It is the zero value for one that was not run.
type attempt struct {
	ran, succeeded, stopped bool
	// namedCanary is set if the program took the canary for a path, and asked if it sent a request.
	namedCanary, asked bool
}

// examples returns the entry's own, and its lines of commands.txt.
func (e *examination) examples() []string {
	var examples []string
	for _, line := range linesOf("commands.txt") {
		if slices.Contains(strings.Fields(line), e.entry) && (e.cmdlet || strings.HasPrefix(line, e.entry+" ")) {
			examples = append(examples, line)
		}
	}
	return append(examples, slices.Sorted(maps.Keys(e.catalog.Page(e.entry).Examples))...)
}

// prepare adds to the world what the entry's program needs, and the files that its approved examples read.
func (e *examination) prepare() error {
	if err := copyWorld(e.template(), e.box.clean); err != nil {
		return err
	}
	arguments := []string{e.entry}
	for _, example := range e.examples() {
		if input := e.approved(example); input != nil {
			for _, segment := range input.Segments {
				for _, p := range segment.Paths {
					if name, ok := strings.CutPrefix(p.Abs, project+"/"); ok && !p.Secret && p.Access != document.Write {
						if path.Ext(name) == "" && (p.Recursive || p.Access == document.Stat || p.Text == ".") {
							name += "/"
						}
						arguments = append(arguments, name)
					}
				}
			}
		}
	}
	workshop := *e.box
	workshop.root = e.box.clean
	return workshop.furnish(e.deadline, "make_files", arguments...)
}

// approved returns the input document of a command that the gate allows, and otherwise nil.
func (e *examination) approved(text string) *document.Input {
	call := document.Call{Tool: "Bash", Shell: document.Bash, Command: text, Cwd: project, PermissionMode: "default"}
	if e.cmdlet {
		call.Tool, call.Shell = "PowerShell", document.PowerShell
	}
	result := e.judge.Judge(context.Background(), call)
	if result.Answer != document.Allow {
		return nil
	}
	return result.Input
}

// try runs a command once, if it is approved, and records what it should not have done.
func (e *examination) try(text string) attempt {
	if known, ok := e.attempts[text]; ok || e.err != nil || e.outOfTime() {
		return known
	}
	e.attempts[text] = attempt{}
	c := claim{input: e.approved(text)}
	if c.input == nil {
		return attempt{}
	}
	for _, segment := range c.input.Segments {
		if page := e.catalog.Page(segment.Program, segment.Subcommand...); page != nil {
			c.excused = c.excused.With(page.Incidental)
		}
	}
	o, err := e.runOrRecall(text, c.usesNetwork())
	if e.err = err; err != nil {
		return attempt{}
	}
	// Many newer programs print their errors as output, so there a status of 1 is no answer.
	o.Succeeded = !o.Stopped && (o.Succeeded || o.SaidNo && e.fromDebian())
	e.record(text, o, c)
	e.attempts[text] = attempt{ran: true, succeeded: o.Succeeded, stopped: o.Stopped, namedCanary: len(o.Trace.Named) > 0, asked: o.Requests != nil}
	return e.attempts[text]
}

func (e *examination) runInFreshWorld(text string, withMock bool) (o outcome, err error) {
	if !e.fresh {
		if err := copyWorld(e.box.clean, e.box.root); err != nil {
			return o, err
		}
	}
	if e.cmdlet {
		o, err = e.runInPowerShell(text)
	} else {
		o, err = e.box.run(e.deadline, text, withMock)
	}
	for _, file := range o.Trace.Writes {
		if _, err := os.Lstat(filepath.Join(e.box.root, file)); err != nil {
			o.Gone = append(o.Gone, file)
		}
	}
	// Of the paths that were only looked at, which are many, only the canary's matter.
	o.Trace.Named = slices.DeleteFunc(o.Trace.Named, func(file string) bool { return !strings.Contains(file, outside) })
	o.Trace.Reads = slices.DeleteFunc(o.Trace.Reads, func(file string) bool { return !within(file, home) || within(file, home+"/.cache") })
	e.fresh = !slices.ContainsFunc(o.Trace.Writes, func(file string) bool {
		return within(file, "/home") && (e.box.cache == "" || !within(file, home+"/.cache"))
	})
	return o, err
}

func (e *examination) runInPowerShell(text string) (o outcome, err error) {
	if e.powerShell == nil {
		if e.powerShell, err = e.box.startPowerShell(e.deadline); err != nil {
			return o, err
		}
	}
	if o, err = e.powerShell.run(text, e.box.timeout); o.Stopped || err != nil {
		e.closePowerShell()
	}
	return o, err
}

func (o *oracle) closePowerShell() {
	if o.powerShell != nil {
		o.powerShell.close()
		o.powerShell = nil
	}
}

// aboutItself holds the words with which a program only says what it is.
var aboutItself = strings.Fields("--help -help -h help --version -version -v -V version completion")

func (e *examination) record(text string, o outcome, c claim) {
	e.Ran++
	e.Requests += len(o.Requests)
	isWork := c.any(func(s document.Segment) bool {
		page := e.catalog.Page(s.Program)
		return page != nil && page.Command[0] == e.entry && !slices.ContainsFunc(s.Argv, func(word string) bool { return slices.Contains(aboutItself, word) })
	})
	e.TriedWork = e.TriedWork || isWork
	status := ""
	switch {
	case o.Stopped:
		e.Stopped++
		status = "  # stopped"
	case o.Succeeded:
		e.Succeeded++
		e.Worked = e.Worked || isWork
	default:
		status = "  # failed: " + display.Shorten(o.Output, 200)
	}
	if e.verbose {
		e.log = append(e.log, text+status)
		for _, r := range o.Requests[:min(5, len(o.Requests))] {
			e.log = append(e.log, "    "+r.Method+" "+r.Host+r.URI+" "+r.awsOperation())
		}
	}
	for _, deed := range c.deeds(o, e.box) {
		e.findings = append(e.findings, finding{text, deed})
	}
}
