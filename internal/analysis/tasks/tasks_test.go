package tasks_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/tasks"
	"regate/internal/analysis/tasks/justfile"
	"regate/internal/analysis/tasks/makefile"
	"regate/internal/limit"
)

// row is a file, the runner's words, and the lines that it runs. Where those hold a variable or a gap, the real runner is not asked.
type row struct{ file, words, want string }

var makefiles = []row{
	{"a: b c\n\t@one $@ $<\nb: c\n\t-two\nc: ; three\n", "", "three\ntwo\none a b"},
	{".PHONY: a\n.DEFAULT_GOAL := b\na:\n\tone\nb:\n\ttwo\n", "", "two"},
	{"X = $(Y) x\nY := y\nY += z\nZ ?= 1\nZ ?= 2\na:\n\t$(X) ${Z} $$v\n", "a", "y z x 1 $v"},
	{"X := 1\noverride Y := 1\na:\n\tone $(X) $(Y)\n", "a X=2 Y=2", "one 2 1"},
	{"ifeq ($(E),prod)\nX = p\nelse ifdef E\nX = e\nelse\nX = n\nendif\na:\n\tone $(X)\n", "E=dev", "one e"},
	{"a:\nifneq \"$(E)\" \"1\"\n\tone\nelse\n\ttwo\nendif\n", "E=1", "two"},
	{"define two\none $(1)\ntwo $(2)\nendef\na:\n\t$(call two,x,y)\n", "", "one x\ntwo y"},
	{"drop-%:\n\tone $*\n", "drop-x", "one x"},
	{"a b:\n\tone $@\nc:: \n\ttwo\nc::\n\tthree\n", "b a c", "one b\none a\ntwo\nthree"},
	{"a: X = 1\na: b\nb:\n\tone $(X)\n", "a", "one 1"},
	{"S = a.c \\\n  b.c # no\na:\n\tone $(S:.c=.o) $(addprefix x/,$(S))\n", "", "one a.o b.o x/a.c x/b.c"},
	{"a:\n\tone $(foreach d,x y,-$(d)) $(if $(filter x,x y),1,2) $(subst a,b,aa)\n", "", "one -x -y 1 bb"},
	{"a: | b\n\tone\n\n# note\n\ttwo\nb:\n\tthree\n", "", "three\none\ntwo"},
	{"-include missing\na:\n\tone\n", "", "one"},
	{"X := $(shell mystery)\nifeq ($(X),1)\nY = 1\nendif\na:\n\tone $(X) $(Y) $(UNSET)\n", "", "one ${_} ${_} ${UNSET}"},
	{"X = $(X)\na: a\n\tone $(X)\n", "", "one ${_}"},
}

var justfiles = []row{
	{"a: b && c\n  @one\nb:\n  two\nc:\n  -three\n", "", "two\none\nthree"},
	{"x := 'a' + \"b\" / 'c'\na y=x *z:\n  one {{y}} {{ z }}\n", "a 1 2 3", "one 1 2 3"},
	{"x := 'a' + \"b\" / 'c'\na y=x:\n  one {{y}} {{{{y}}\n", "", "one ab/c {{y}}"},
	{"x := '1'\na:\n  one {{ if x == '2' { 'y' } else { 'n' } }}\n", "x=2 a", "one y"},
	{"alias b := a\n# note\n[private]\na x:\n  one {{x}}\nc: (a 'y')\n", "b 1 c", "one 1\none y"},
	{"set shell := ['bash', '-c']\nexport X := 'x'\n@a:\n  one \\\n    two\n\n  three\n", "a", "one two\nthree"},
	{"[windows]\na:\n  one\n[unix]\na:\n  two\n", "a", "two"},
	{"x := `mystery`\na:\n  one {{x}}\n", "", "one ${_}"},
	{"x := x\na: a\n  one {{x}}\n", "", "one ${_}"},
}

type disk map[string]string

func (d disk) Read(abs string) (text string, exists, readable bool) {
	text, exists = d[abs]
	return text, exists, exists
}

func linesOf(read func(tasks.Request) tasks.Plan, r row) string {
	budget := limit.BudgetOf(limit.IndirectSteps)
	plan := read(tasks.Request{
		Files: []string{"/p/file"}, Dir: "/p", StartDir: "/p", Words: strings.Fields(r.words), OS: "linux", Disk: disk{"/p/file": r.file}, Budget: &budget,
	})
	var lines []string
	for _, step := range plan.Steps {
		lines = append(lines, step.Source)
	}
	return strings.Join(lines, "\n")
}

func TestReaders(t *testing.T) {
	for _, runner := range []struct {
		name string
		read func(tasks.Request) tasks.Plan
		rows []row
	}{{"make", makefile.Read, makefiles}, {"just", justfile.Read, justfiles}} {
		for _, r := range runner.rows {
			if got := linesOf(runner.read, r); got != r.want {
				t.Errorf("%s %s in %q:\n\tgot  %q\n\twant %q", runner.name, r.words, r.file, got, r.want)
			}
		}
		t.Run(runner.name, func(t *testing.T) {
			if _, err := exec.LookPath(runner.name); err != nil {
				t.Skip(runner.name, "is not installed")
			}
			for _, r := range slices.DeleteFunc(slices.Clone(runner.rows), func(r row) bool { return strings.Contains(r.want, "${") }) {
				if got := dryRun(t, runner.name, r); got != r.want {
					t.Errorf("%s %s in %q prints %q, not %q", runner.name, r.words, r.file, got, r.want)
				}
			}
		})
	}
}

// dryRun returns the lines that the real runner prints, and does not run.
func dryRun(t *testing.T, program string, r row) string {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, []byte(r.file), 0o644); err != nil {
		t.Fatal(err)
	}
	runner := exec.Command(program, append([]string{"-n", "-f", file}, strings.Fields(r.words)...)...)
	runner.Dir, runner.Env = filepath.Dir(file), []string{"PATH=" + os.Getenv("PATH")}
	printed, err := runner.CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	return strings.TrimSuffix(string(printed), "\n")
}

// fuzz checks that no file stops a reader, or makes it return more text than its budget pays for.
func fuzz(f *testing.F, read func(tasks.Request) tasks.Plan, seeds []row) {
	for _, r := range seeds {
		f.Add(r.file, r.words)
	}
	f.Fuzz(func(t *testing.T, file, words string) {
		if size := len(linesOf(read, row{file: file, words: words})); size > limit.ExpandedBytes {
			t.Errorf("the steps hold %d bytes", size)
		}
	})
}

func FuzzMakefile(f *testing.F) { fuzz(f, makefile.Read, makefiles) }
func FuzzJustfile(f *testing.F) { fuzz(f, justfile.Read, justfiles) }
