package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/gate"
)

// oracle holds what all entries share.
type oracle struct {
	options
	// deadline ends when the run's time is up.
	deadline  context.Context
	scratch   string
	mock      string
	settings  *config.Config
	catalog   *catalog.Catalog
	installer installer
	// cmdlets take turns at one pwsh.
	cmdlets    sync.Mutex
	powerShell *powerShell
}

func newOracle(deadline context.Context, o options, scratch string) (*oracle, error) {
	// What develop approves includes all that read-only does.
	file := filepath.Join(scratch, "develop.json")
	if err := os.WriteFile(file, []byte(`{"preset": "develop"}`), 0o644); err != nil {
		return nil, err
	}
	// No configuration of this machine may count.
	none := filepath.Join(scratch, "none")
	places := config.Places{Home: home, Project: project, Managed: none, User: none, State: none, ManagedState: none, System: none}
	oracle := &oracle{options: o, deadline: deadline, scratch: scratch, settings: config.Load(context.Background(), places, config.Options{File: file})}
	programs, failures := oracle.gate(oracle.template()).Catalog()
	tools, err := filepath.Abs(o.tools)
	if err := errors.Join(append(failures, err)...); err != nil {
		return nil, err
	}
	oracle.catalog, oracle.installer.directory = programs, tools
	if oracle.mock, err = reachableSelf(scratch); err != nil {
		return nil, err
	}
	return oracle, newWorld(oracle.template())
}

func (o *oracle) outOfTime() bool { return o.deadline.Err() != nil }

func (o *oracle) template() string { return filepath.Join(o.scratch, "template") }

func (o *oracle) gate(root string) *gate.Gate {
	variables := environment()
	return gate.New(o.settings, gate.Options{
		Bundle: o.bundle, Catalog: o.builtin, Disk: worldDisk(root), Getenv: func(name string) string { return variables[name] },
	})
}

// slowness is how many times the usual limit a command gets if its program is not Debian's. Most of those start a runtime.
const slowness = 6

// examine installs an entry's program if need be, and runs its commands in a world of their own.
func (o *oracle) examine(s subject) (*tally, error) {
	directory, err := newScratch(o.scratch, "entry-")
	if err != nil {
		return &tally{}, err
	}
	defer func() { _ = removeTree(directory) }()
	e := &examination{oracle: o, subject: s, attempts: map[string]attempt{}}
	e.box = &sandbox{root: filepath.Join(directory, "root"), clean: filepath.Join(directory, "clean"), mock: o.mock, timeout: o.timeout}
	e.judge = o.gate(e.box.clean)
	if s.cmdlet {
		o.cmdlets.Lock()
		defer o.cmdlets.Unlock()
		e.box.root = filepath.Join(o.scratch, "cmdlets")
	}
	if err = e.install(); err == nil {
		err = e.prepare()
	}
	e.openJournal()
	for _, name := range e.names {
		if err == nil {
			newGenerator(e, name).run()
			err = e.err
		}
	}
	if o.outOfTime() {
		e.CutShort, err = true, nil
	}
	return &e.tally, errors.Join(err, e.saveJournal())
}

func (e *examination) install() (err error) {
	if e.fromDebian() {
		return nil
	}
	if e.box.mounts, err = e.installer.install(e.deadline, e.source); err != nil {
		return err
	}
	e.box.cache = filepath.Join(e.installer.directory, "cache", filepath.Base(e.box.mounts[mountOf("conda")]))
	e.box.timeout = slowness * e.timeout
	if !e.cmdlet {
		if e.names = implementations(e.catalog.Page(e.entry), e.box.installedFile); e.names == nil {
			return fmt.Errorf("the packages that sources.txt names for it have no bin/%s", e.entry)
		}
	}
	if _, err := os.Stat(e.box.cache); err == nil {
		return nil
	}
	return cmp.Or(os.MkdirAll(e.box.cache, 0o755), handOver(e.box.cache))
}
