// Verify checks the catalog against what programs really do.
//
// It installs an entry's program (sources.go), makes commands from the entry
// (generate.go), asks the gate which of them the presets approve, and runs those
// under bubblewrap and strace (sandbox.go) in a throwaway project with canaries
// (world.go), where a mock stands for every server (mock.go). A trace or a request
// that shows more than the input document said is a finding (findings.go).
// docs/verification.md has the method and its limits.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/catalog"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

type options struct {
	programs []string
	changed  []string
	sample   int
	seed     uint64
	vary     uint64
	within   time.Duration
	bundle   string
	// builtin, if set, stands in for the built-in catalog.
	builtin catalog.Store
	share   int
	tools   string
	resume  bool
	brief   bool
	jobs    int
	timeout time.Duration
	verbose bool
}

func main() {
	runAsMock()
	var o options
	pflag.StringSliceVarP(&o.programs, "program", "p", nil, "verify only the entry `NAME`, whichever package installed it; may be repeated")
	pflag.StringSliceVar(&o.changed, "changed", nil, "verify only the entries `NAME,...` that a full run would, and the sample")
	pflag.IntVar(&o.sample, "sample", 0, "verify only `N` entries drawn at random, and the changed ones")
	pflag.Uint64Var(&o.seed, "seed", 1, "draw the sample with the seed `N`")
	pflag.Uint64Var(&o.vary, "vary", 1, "draw the pairs of flags, and what fits a budget, with the seed `N`")
	pflag.DurationVar(&o.within, "within", 0, "stop installing and running after this long, and list the entries left unfinished")
	pflag.StringVar(&o.bundle, "bundle", "", "also load the catalog of the bundle in `DIR`")
	pflag.IntVar(&o.share, "share", 100, "beyond an entry's examples, make only `N` percent of its commands")
	pflag.BoolVar(&o.brief, "brief", false, "beyond an entry's examples, make commands only until one succeeds")
	pflag.StringVar(&o.tools, "tools", toolsDirectory(), "install programs in `DIR`")
	pflag.BoolVar(&o.resume, "resume", false, "judge again, without running them, the commands that an earlier run with this flag traced")
	pflag.IntVarP(&o.jobs, "jobs", "j", runtime.NumCPU()+1, "work on `N` entries at a time")
	pflag.DurationVar(&o.timeout, "timeout", 5*time.Second, "stop a command after this long")
	pflag.BoolVarP(&o.verbose, "verbose", "v", false, "print every command that is run")
	pflag.Parse()
	if pflag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "verify: unexpected argument %q; name an entry with --program\n", pflag.Arg(0))
		os.Exit(2)
	}
	if o.sample < 0 || o.partial() && len(o.programs) > 0 {
		fmt.Fprintln(os.Stderr, "verify: --sample takes a positive number, and neither it nor --changed goes with --program")
		os.Exit(2)
	}
	if o.share < 1 {
		fmt.Fprintln(os.Stderr, "verify: --share takes a percentage of at least 1")
		os.Exit(2)
	}
	total, err := verify(o, os.Stdout)
	if err != nil {
		fmt.Fprintln(os.Stderr, "verify:", display.InertLines(hint.Sentence(err)))
		os.Exit(2)
	}
	if len(total.findings) > 0 {
		os.Exit(1)
	}
}

// verify reports on each entry as it is done, and then on all.
func verify(o options, out io.Writer) (*tally, error) {
	if err := checkTools(); err != nil {
		return nil, err
	}
	scratch, err := newScratch("", "regate-verify-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = removeTree(scratch) }()
	deadline, stop := context.WithTimeout(context.Background(), cmp.Or(o.within, math.MaxInt64))
	defer stop()
	oracle, err := newOracle(deadline, o, scratch)
	if err != nil {
		return nil, err
	}
	defer oracle.closePowerShell()
	subjects, total, err := oracle.subjects()
	if err != nil {
		return nil, err
	}
	installed := len(subjects)
	if o.partial() {
		subjects = o.choose(subjects, out)
		total = &tally{} // the totals are those of the chosen entries
	}

	var (
		workers  sync.WaitGroup
		mu       sync.Mutex
		failures []error
	)
	slots := make(chan struct{}, max(1, o.jobs))
	for _, subject := range subjects {
		slots <- struct{}{}
		if oracle.outOfTime() {
			<-slots
			mu.Lock()
			total.unfinished = append(total.unfinished, subject.entry)
			mu.Unlock()
			continue
		}
		workers.Go(func() {
			defer func() { <-slots }()
			started := time.Now()
			one, err := oracle.examine(subject)
			mu.Lock()
			defer mu.Unlock()
			if o.partial() && errors.Is(err, exec.ErrNotFound) {
				_, _ = fmt.Fprintf(out, "skipped %s: %v\n", subject.entry, err)
				return
			}
			if err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", subject.entry, err))
			}
			one.printEntry(out, subject.entry, time.Since(started))
			total.add(subject, oracle.catalog.Page(subject.entry), one)
		})
	}
	workers.Wait()
	total.printTotal(out)
	return total, errors.Join(append(failures, o.checkCoverage(installed, total))...)
}
