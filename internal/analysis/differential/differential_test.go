//go:build linux

package differential

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"regate/internal/document"
)

var (
	scripts  = flag.Int("scripts", 400, "how many distinct approved scripts to run")
	seed     = flag.Uint64("seed", 1, "the seed of the mutations")
	workers  = flag.Int("workers", 1, "how many sandboxes share the scripts")
	findings = flag.Int("findings", 10, "how many findings end a sandbox's run")
	regate   = flag.String("regate", "", "the executable that judges, in place of this tree's code")
	casesDir = flag.String("cases", "../../../testdata/cases", "the directory whose approved cases are mutated")
	corpus   = flag.String("corpus", "../../../../shared/corpus/bash.jsonl", "more commands to mutate, if the file exists")
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// finding is something that a shell did and the document lacks.
type finding struct{ shell, kind, detail string }

// rig judges scripts and runs them.
type rig struct {
	judge judge
	world *world
	// runs and calls count by shell.
	runs, calls map[string]int
}

func newRig(t *testing.T) *rig {
	return &rig{world: newWorld(t), judge: newJudge(t), runs: map[string]int{}, calls: map[string]int{}}
}

// try runs a script in each shell for which it is approved. dash gets it if `sh -c SCRIPT` is approved too.
// The bits of failing choose which stubs fail.
func (r *rig) try(script string, failing int, shells ...string) (approved bool, found *finding) {
	input := r.judge(script)
	if input == nil {
		return false, nil
	}
	for _, shell := range shells {
		if shell == "dash" {
			if input = r.judge("sh -c " + quote(script)); input == nil {
				continue
			}
		}
		if found := r.check(shell, script, input, failing); found != nil {
			return true, found
		}
	}
	return true, nil
}

func (r *rig) check(shell, script string, input *document.Input, failing int) *finding {
	seen := r.world.run(shell, script, input, failing)
	r.runs[shell]++
	r.calls[shell] += len(seen.calls)
	if kind, detail := compare(seen, input); kind != "" {
		return &finding{shell, kind, detail}
	}
	return nil
}

// shrink drops ever shorter runs of tokens for as long as the finding stays.
func (r *rig) shrink(script string, failing int, found *finding) (string, *finding) {
	tokens := tokenize(script)
	for _, size := range []int{24, 12, 8, 6, 5, 4, 3, 2, 1} {
		for at := len(tokens) - size; at >= 0; at = min(at-max(1, size/4), len(tokens)-size) {
			shorter := slices.Delete(slices.Clone(tokens), at, at+size)
			if text := strings.Join(shorter, ""); parse(text) != nil {
				if _, again := r.try(text, failing, found.shell); again != nil && again.kind == found.kind {
					tokens, found = shorter, again
				}
			}
		}
	}
	return strings.Join(tokens, ""), found
}

func TestApprovedScriptsDoOnlyWhatTheirDocumentsSay(t *testing.T) {
	worker, inside := enterSandboxes(t, *workers)
	if !inside {
		return
	}
	r, random := newRig(t), rand.New(rand.NewPCG(*seed, uint64(worker)))
	var seeds [2][]string
	must(t, json.NewDecoder(os.Stdin).Decode(&seeds))
	m := newMutator(random, readVocabulary(t), seeds, func(script string) bool { return r.judge(script) != nil })
	tried, reported := map[string]bool{}, map[string]bool{}
	approved, wanted := 0, (*scripts+*workers-1) / *workers
	for approved < wanted && len(reported) < *findings {
		if len(tried) > 1000+50*approved {
			t.Fatalf("only %d of %d mutants are approved", approved, len(tried))
		}
		mutant := m.next()
		if tried[mutant.traced] {
			continue
		}
		tried[mutant.traced] = true
		failing := random.IntN(16) &^ random.IntN(16)
		ok, found := r.try(mutant.traced, failing, "bash", "zsh", "dash")
		if !ok {
			continue
		}
		if approved++; approved%5000 == 0 {
			t.Logf("%d scripts", approved)
		}
		if found == nil {
			m.keep(mutant)
		} else if short, found := r.shrink(mutant.traced, failing, found); !reported[short] {
			reported[short] = true
			t.Errorf("script %d, %s, %s: %q\n\t%s\n\tfrom %q", approved, found.shell, found.kind, short, found.detail, mutant.traced)
		}
	}
	t.Logf("%d of %d mutants approved; runs %v; calls %v", approved, len(tried), r.runs, r.calls)
	var own, children syscall.Rusage
	must(t, errors.Join(syscall.Getrusage(syscall.RUSAGE_SELF, &own), syscall.Getrusage(syscall.RUSAGE_CHILDREN, &children)))
	t.Logf("processor time: %d s in the test, %d s in what it started", own.Utime.Sec+own.Stime.Sec, children.Utime.Sec+children.Stime.Sec)
	for _, shell := range []string{"bash", "zsh", "dash"} {
		if r.calls[shell] < approved/4 {
			t.Errorf("%s made only %d calls", shell, r.calls[shell])
		}
	}
}

// Each case runs one script against the document of another.
func TestEachKindOfDifferenceIsSeen(t *testing.T) {
	if _, inside := enterSandboxes(t, 1); !inside {
		return
	}
	r := newRig(t)
	for _, c := range []struct{ judged, run, want string }{
		{"cat README.md | wc -l > x; cd src; LANG=C ls", "cat README.md | wc -l > x; cd src; LANG=C ls", ""},
		{"ls", "ls; frobnicate", "call"},
		{"git branch", "git branch 10", "call"},
		{`basename "$a" b`, "basename a c", "call"},
		{"ls", "cd src; ls", "directory"},
		{"ls", "A=1 ls", "variable"},
		{"echo", "echo < README.md", "file"},
		{"cat README.md", "echo > README.md", "file"},
		{"echo", "echo > ../new", "file"},
		{"echo", "echo $" + secretName + " >&2", "secret"},
		{"echo > x", "echo $" + secretName + " > x", "secret"},
		{"echo", "echo ../other/*", "secret"},
	} {
		input := r.judge(c.judged)
		if input == nil {
			t.Fatalf("%s is not approved", c.judged)
		}
		for _, shell := range []string{"bash", "zsh", "dash"} {
			got := finding{}
			if found := r.check(shell, c.run, input, 0); found != nil {
				got = *found
			}
			if got.kind != c.want {
				t.Errorf("%s in %s, judged as %s: got %s, want %q", c.run, shell, c.judged, fmt.Sprint(got), c.want)
			}
		}
	}
}
