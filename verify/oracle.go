package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
)

// oracle holds what all entries share.
type oracle struct {
	options
	scratch  string
	settings *config.Config
	catalog  *catalog.Catalog
	// running holds a token for each command that is being run.
	running chan struct{}
	started time.Time
}

func newOracle(o options, scratch string) (*oracle, error) {
	file := filepath.Join(scratch, "read-only.json")
	if err := os.WriteFile(file, []byte(`{"preset": "read-only"}`), 0o644); err != nil {
		return nil, err
	}
	// No configuration of this machine may count.
	none := filepath.Join(scratch, "none")
	places := config.Places{Home: home, Project: project, Managed: none, User: none, State: none, ManagedState: none, System: none}
	oracle := &oracle{options: o, scratch: scratch, started: time.Now(), settings: config.Load(context.Background(), places, config.Options{File: file})}
	oracle.running = make(chan struct{}, max(1, o.jobs))
	programs, failures := oracle.gate(oracle.template()).Catalog()
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	oracle.catalog = programs
	return oracle, newWorld(oracle.template())
}

func (o *oracle) outOfTime() bool { return o.within > 0 && time.Since(o.started) > o.within }

func (o *oracle) template() string { return filepath.Join(o.scratch, "template") }

func (o *oracle) gate(root string) *gate.Gate {
	variables := environment()
	return gate.New(o.settings, gate.Options{
		Bundle: o.bundle, Disk: worldDisk(root), Getenv: func(name string) string { return variables[name] },
	})
}

// examination is the work on one entry, in a world of its own.
type examination struct {
	*oracle
	tally
	judge *gate.Gate
	// Commands run in the world at root. Unless that is fresh, it is first copied from the one at clean.
	root, clean string
	fresh       bool
	attempts    map[string]attempt
	err         error
}

// attempt is what became of a command. It is the zero value for one that was not run.
type attempt struct {
	ran, succeeded, stopped bool
	// namedCanary is set if the program took the canary for a path.
	namedCanary bool
}

func (o *oracle) examine(s subject) (*tally, error) {
	directory, err := newScratch(o.scratch, "entry-")
	if err != nil {
		return &tally{}, err
	}
	defer func() { _ = os.RemoveAll(directory) }()
	e := &examination{oracle: o, root: filepath.Join(directory, "root"), clean: filepath.Join(directory, "clean"), attempts: map[string]attempt{}}
	e.judge = o.gate(e.clean)
	examples := slices.Sorted(maps.Keys(o.catalog.Page(s.entry).Examples))
	if err := e.prepare(s.entry, examples); err != nil {
		return &e.tally, err
	}
	for _, name := range s.names {
		g := generator{examination: e, name: name}
		for _, example := range examples {
			g.example(s.entry, example)
		}
		g.command(o.catalog.Page(s.entry))
	}
	return &e.tally, e.err
}

// prepare adds to the world the files that the approved examples name.
func (e *examination) prepare(entry string, examples []string) error {
	if err := copyWorld(e.template(), e.clean); err != nil {
		return err
	}
	var files []string
	for _, example := range examples {
		if input := e.approved(example); input != nil {
			for _, segment := range input.Segments {
				for _, p := range segment.Paths {
					if name, ok := strings.CutPrefix(p.Abs, project+"/"); ok && !p.Secret {
						if path.Ext(name) == "" && (p.Recursive || p.Access != document.Read || p.Text == ".") {
							name += "/"
						}
						files = append(files, name)
					}
				}
			}
		}
	}
	return furnish(e.clean, "make_files", append([]string{entry}, files...)...)
}

// split works on n parts at once, each in its own copy of the world. Otherwise git alone would take most of the time.
func (e *examination) split(n int, work func(part *examination, i int)) {
	parts := make([]*examination, n)
	var workers sync.WaitGroup
	for i := range parts {
		parts[i] = &examination{
			oracle: e.oracle, judge: e.judge, root: fmt.Sprint(e.root, "-", i), clean: e.clean, attempts: maps.Clone(e.attempts), err: e.err,
		}
		workers.Go(func() { work(parts[i], i) })
	}
	workers.Wait()
	for _, part := range parts {
		e.merge(&part.tally)
		e.err = cmp.Or(e.err, part.err)
	}
}

// approved returns the input document of a command that the gate allows, and otherwise nil.
func (e *examination) approved(text string) *document.Input {
	call := document.Call{Tool: "Bash", Shell: document.Bash, Command: text, Cwd: project, PermissionMode: "default"}
	result := e.judge.Judge(context.Background(), call)
	if result.Answer != document.Allow {
		return nil
	}
	return result.Input
}

// try runs a command once, if it is approved and local, and records what it should not have done.
func (e *examination) try(text string) attempt {
	if known, ok := e.attempts[text]; ok || e.err != nil {
		return known
	}
	e.running <- struct{}{}
	defer func() { <-e.running }()
	if e.outOfTime() {
		e.cutShort = true
		return attempt{}
	}
	e.attempts[text] = attempt{}
	input := e.approved(text)
	if input == nil {
		return attempt{}
	}
	var excused catalog.Incidental
	for _, segment := range input.Segments {
		if slices.Contains(segment.Effects, document.EffectRemoteRead) {
			e.remote++
			return attempt{}
		}
		if page := e.catalog.Page(segment.Program, segment.Subcommand...); page != nil {
			excused = excused.With(page.Incidental)
		}
	}
	o, err := e.runInFreshWorld(text)
	if e.err = err; err != nil {
		return attempt{}
	}
	e.record(text, o, deeds(o, input, excused))
	named := slices.ContainsFunc(o.trace.named, func(file string) bool { return strings.Contains(file, outside) })
	e.attempts[text] = attempt{ran: true, succeeded: o.succeeded, stopped: o.stopped, namedCanary: named}
	return e.attempts[text]
}

func (e *examination) runInFreshWorld(text string) (outcome, error) {
	if !e.fresh {
		if err := copyWorld(e.clean, e.root); err != nil {
			return outcome{}, err
		}
	}
	o, err := run(e.root, text, e.timeout)
	e.fresh = !slices.ContainsFunc(o.trace.writes, func(file string) bool { return covers([]string{"/home"}, file) })
	return o, err
}

func (e *examination) record(text string, o outcome, deeds []string) {
	e.ran++
	status := ""
	switch {
	case o.stopped:
		e.stopped++
		status = "  # stopped"
	case o.succeeded:
		e.succeeded++
	default:
		status = fmt.Sprintf("  # failed: %s", display.Shorten(o.output, 100))
	}
	if e.verbose {
		e.log = append(e.log, text+status)
	}
	for _, deed := range deeds {
		e.findings = append(e.findings, finding{text, deed})
	}
}
