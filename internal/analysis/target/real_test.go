package target_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/document"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the generated configurations")
	rounds = flag.Int("rounds", 1, "how many times the usual number of them to try")
)

// trial is one generated configuration in a throwaway home, for which regate and the real tool are asked.
type trial struct {
	*testing.T
	*rand.Rand
	home, dir string
	env       map[string]string
	// files are kept for the message, and to be removed afterwards.
	files map[string]string
}

// compare runs trials until regate has given so many values. try reports whether it gave one that the tool could check.
func compare(t *testing.T, tool string, values int, prepare func(*trial), try func(*trial) bool) {
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool + " is not installed")
	}
	t.Parallel()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	fresh := func(n int) *trial {
		return &trial{t, rand.New(rand.NewPCG(*seed, uint64(n))), home, home, map[string]string{"HOME": home, "PATH": os.Getenv("PATH")}, map[string]string{}}
	}
	prepare(fresh(0))
	tried := 0
	for checked := 0; checked < values**rounds; {
		// A regate that never gives a value would be right too.
		if tried++; tried > 10*values**rounds {
			t.Fatalf("only %d of %d configurations gave a value to check", checked, tried)
		}
		tr := fresh(tried)
		if try(tr) {
			checked++
		}
		for name := range tr.files {
			_ = os.Remove(filepath.Join(home, name))
		}
	}
	t.Logf("%d values checked, from %d configurations", values**rounds, tried)
}

func (t *trial) pick(options ...string) string { return options[t.IntN(len(options))] }

func (t *trial) oneIn(n int) bool { return t.IntN(n) == 0 }

func (t *trial) write(name, content string) {
	if t.oneIn(8) {
		content = strings.ReplaceAll(content, "\n", "\r\n")
	}
	path := filepath.Join(t.home, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
	t.files[name] = content
}

// lines joins up to most generated lines.
func (t *trial) lines(most int, line func() string) (text string) {
	for range t.IntN(most + 1) {
		text += line() + "\n"
	}
	return text
}

func (t *trial) target(command string) document.Target {
	input, err := analysis.Analyze(t.Context(), document.Call{Shell: document.Bash, Command: command, Cwd: t.dir}, analysis.Setting{
		Catalog: entries(t.T), Disk: paths.OS, Home: t.home, Project: t.dir, Getenv: func(name string) string { return t.env[name] },
	})
	if err != nil {
		t.Fatal(err)
	}
	return input.Segments[0].Target
}

// run runs a command whose words need no quotes but single ones around them.
func (t *trial) run(command string) (output string, ok bool) {
	words := strings.Fields(strings.ReplaceAll(command, "'", ""))
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = t.dir
	for name, text := range t.env {
		cmd.Env = append(cmd.Env, name+"="+text)
	}
	out, err := cmd.CombinedOutput()
	return string(out), err == nil
}

func (t *trial) differs(command string, got, want any) {
	delete(t.env, "PATH")
	setup := fmt.Sprintln(t.dir, t.env)
	for _, name := range slices.Sorted(maps.Keys(t.files)) {
		setup += fmt.Sprintf("%s: %q\n", name, t.files[name])
	}
	t.Errorf("%s: regate gives %q, the tool uses %q\n%s", command, got, want, strings.ReplaceAll(setup, t.home, "~"))
}
