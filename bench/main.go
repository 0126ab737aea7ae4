// Bench measures whole hook calls, each a new process, and compares them with
// the project's targets. Run it from the repository's root: `make bench`.
//
// The cases take turns, in a new order each round, so that a change in the
// machine's load falls on all alike. Every answer is checked, since a wrong one
// can be quick. This program links neither OPA nor regate: Linux counts a
// parent's memory in its child's peak.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"text/tabwriter"
	"time"
)

func main() {
	rounds := flag.Int("rounds", 300, "how often to run each case")
	strict := flag.Bool("check", false, "exit with status 1 if a target is missed")
	keep := flag.String("keep", "", "work in this new `directory` and leave it, to profile a case")
	flag.Parse()
	log.SetFlags(0)
	if *rounds < 1 || flag.NArg() > 0 {
		log.Fatal("usage: bench [-rounds N] [-check] [-keep DIRECTORY], with N at least 1")
	}
	met, err := run(*rounds, *keep)
	if err != nil {
		log.Fatal("bench: ", err)
	}
	if *strict && !met {
		os.Exit(1)
	}
}

func run(rounds int, directory string) (met bool, err error) {
	if directory != "" {
		err = os.Mkdir(directory, 0o755)
	} else if directory, err = os.MkdirTemp("", "regate-bench-"); err == nil {
		defer func() { _ = os.RemoveAll(directory) }()
	}
	if err != nil {
		return false, err
	}
	s, err := prepare(directory)
	if err != nil {
		return false, err
	}
	if err := measure(s.all, rounds); err != nil {
		return false, err
	}
	if err := s.measureUploads(); err != nil {
		return false, err
	}
	if err := s.checkLog(rounds); err != nil {
		return false, err
	}
	fmt.Printf("%s %s/%s, %d cores, %d rounds\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), rounds)
	printCases(s)
	return printTargets(s), nil
}

func printCases(s *suite) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "case\tmedian\t95th\tCPU\tto echo\tpeak memory")
	for _, c := range s.all {
		peak := "-"
		if c != s.echo && c.peak > 0 { // echo is smaller than this program
			peak = fmt.Sprintf("%.1f MB", c.megabytes())
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%.2fx\t%s\n", c.name,
			milliseconds(percentile(c.wall, 50)), milliseconds(percentile(c.wall, 95)), milliseconds(percentile(c.cpu, 50)),
			c.over(s.echo), peak)
	}
	_ = table.Flush()
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func printTargets(s *suite) (met bool) {
	added := func(c *call) float64 { return 100 * (c.over(s.pipeline) - 1) }
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "\ntarget\tmeasured\tat most\t")
	met = true
	type target struct {
		name, format   string
		measured, most float64
	}
	targets := []target{
		{"pipeline, to echo", "%.2fx", s.pipeline.over(s.echo), 5},
		{"pipeline, peak memory", "%.1f MB", s.pipeline.megabytes(), 35},
		{"PowerShell, to Bash", "%+.0f%%", added(s.powerShell), 20},
		{"routed bundle", "%+.0f%%", added(s.routed), 30},
		{"unrouted bundle", "%+.0f%%", added(s.unrouted), 200},
		{"ten times the segments", "%.2fx", s.longest.over(s.long), 10},
		{"ten times the branches", "%.2fx", s.mostBranches.over(s.branches), 10},
		{"upload on, server down", "%+.0f%%", added(s.serverDown), 10},
		// The garbage collector's timing moves a peak by a few percent.
		{"ten times the backlog, memory", "%.2fx", s.largeBacklog.megabytes() / s.backlog.megabytes(), 1.1},
		{"ten times the catalog", "%+.0f%%", added(s.largeCatalog), 10},
	}
	if s.baseline != nil {
		targets = append(targets,
			target{"pipeline, to " + baselineCommit, "%.2fx", s.pipeline.over(s.baseline), 0.85},
			target{"peak memory, to " + baselineCommit, "%.1f MB", s.pipeline.megabytes(), s.baseline.megabytes()})
	}
	for _, t := range targets {
		outcome := "met"
		if t.measured > t.most {
			outcome, met = "MISSED", false
		}
		_, _ = fmt.Fprintf(table, "%s\t"+t.format+"\t"+t.format+"\t%s\n", t.name, t.measured, t.most, outcome)
	}
	_ = table.Flush()
	if s.baseline == nil {
		fmt.Printf("skipped: the comparison with %s, which this clone lacks; `git fetch --unshallow` brings it\n", baselineCommit)
	}
	return met
}
