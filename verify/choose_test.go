package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"regate/internal/catalog"
)

func TestChoose(t *testing.T) {
	var installed []subject
	for i := range 50 {
		installed = append(installed, subject{entry: fmt.Sprint("tool", i)})
	}
	var notes strings.Builder
	choose := func(seed uint64, sample int) (names []string) {
		for _, s := range (options{changed: []string{"aws", "tool7"}, sample: sample, seed: seed}).choose(installed, &notes) {
			names = append(names, s.entry)
		}
		return names
	}
	got := choose(1, 5)
	if len(got) != 6 || got[0] != "tool7" || !strings.Contains(notes.String(), "has the program: aws\n") {
		t.Errorf("chose %q, and said %q", got, &notes)
	}
	if !slices.Equal(got, choose(1, 5)) || slices.Equal(got, choose(2, 5)) {
		t.Error("the sample must depend on the seed, and on nothing else")
	}
	if all := choose(1, 1000); len(all) != len(installed) {
		t.Errorf("a sample larger than the catalog has %d entries, want %d", len(all), len(installed))
	}
}

func TestARunThatVerifiesTooLittleFails(t *testing.T) {
	for _, c := range []struct {
		name                string
		options             options
		installed, verified int
		fails               bool
	}{
		{"a full run at the floor", options{}, floor + 9, floor, false},
		{"a full run below it", options{}, floor + 9, floor - 1, true},
		{"a sample", options{sample: 5}, floor, 4, false},
		{"a sample that verifies nothing", options{sample: 5}, floor, 0, true},
		{"a sample with packages missing", options{sample: 5}, 40, 5, true},
		{"a changed entry that cannot be run", options{changed: []string{"aws"}}, floor, 0, false},
		{"a named entry", options{programs: []string{"sort"}}, 1, 1, false},
		{"a named entry that is not installed", options{programs: []string{"aws"}}, 0, 0, true},
	} {
		if err := c.options.checkCoverage(c.installed, &tally{verified: c.verified}); (err != nil) != c.fails {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func TestAFullRunChecksTheRecord(t *testing.T) {
	listed := &catalog.Page{Command: []string{"tool"}, CheckedBy: catalog.CheckedByRunning}
	for _, c := range []struct {
		name  string
		entry tally
		fails bool
	}{
		{"a command succeeded", tally{Succeeded: 2, TriedWork: true, Worked: true}, false},
		{"only its version is approved", tally{Succeeded: 1}, false},
		{"only its version could be printed", tally{Succeeded: 1, TriedWork: true}, true},
		{"nothing succeeded", tally{}, true},
	} {
		total := &tally{verified: floor}
		total.add(subject{entry: "tool"}, listed, &c.entry)
		if err := (options{}).checkCoverage(floor, total); (err != nil) != c.fails {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func TestARunOutOfTimeSaysSo(t *testing.T) {
	needSandbox(t)
	var report strings.Builder
	o := options{programs: []string{"sort"}, timeout: time.Minute, within: time.Nanosecond}
	if _, err := verify(o, &report); err == nil || !strings.Contains(report.String(), "for lack of time: sort\n") {
		t.Errorf("got %v, with the report:\n%s", err, &report)
	}
}
