package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/author/fixture"
	"regate/internal/document"
	"regate/internal/limit"
)

func TestLimitsAreNamedAndLoseNothing(t *testing.T) {
	s, files := setting(t), fixture.Files()
	for i := range limit.GlobMatches + 1 {
		files[fmt.Sprintf("%s/many/%d", fixture.Project, i)] = ""
	}
	manyVariables := ""
	for i := range 1100 {
		manyVariables += fmt.Sprintf("v%d=a;", i)
	}
	for what, tail := range map[string]string{
		"bytes":                          "echo " + strings.Repeat("a", 1<<20),
		"levels of nesting":              strings.Repeat("( ", 200_000),
		"segments":                       strings.Repeat("ls;", 6000),
		"commands in one pipeline":       strings.Repeat("cat|", 600) + "cat",
		"commands inside one another":    strings.Repeat("env ", 100) + "ls",
		"braces in one word":             "echo " + strings.Repeat("{a,b}", 200),
		"words from one brace expansion": "echo {1..99999999}",
		"bytes after expansion":          "a=aaaaaaaa;" + strings.Repeat("a=$a$a;", 60),
		"words in one command":           "echo " + strings.Repeat("a ", 30_000),
		"variables":                      manyVariables,
		"matches of one glob":            "ls many/*",
	} {
		t.Run(what, func(t *testing.T) {
			s := s
			if strings.Contains(what, "glob") {
				s.Disk = paths.Memory(files)
			}
			input, err := analyze(t, s, "rm -rf ~ && "+tail)
			if passed, ok := errors.AsType[*limit.Error](err); !ok || !strings.Contains(passed.What, what) {
				t.Errorf("got the error %v", err)
			}
			if len(input.Segments) == 0 || input.Segments[0].Program != "rm" {
				t.Error("the command before the limit is lost")
			}
		})
	}
}

func TestLargeOrdinaryCommandsPassNoLimit(t *testing.T) {
	s := setting(t)
	for _, script := range []string{
		"cat <<'E'\n" + strings.Repeat("some (text) with {braces} and $(more)\n", 6000) + "E",
		strings.Repeat("git status && ", 1000) + "ls",
		strings.Repeat("x=$(wc -l < README.md); cd src; echo $x; cd ..\n", 200),
		"for i in {1..1000}; do for j in a b c; do echo $i$j; done; done",
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		if err := fixture.CheckExample(input, "reads"); err != nil {
			t.Errorf("%.60q: %v", script, err)
		}
	}
}

// numbered repeats a text, with each @ replaced by the round's number.
func numbered(text string, count int) string {
	var all strings.Builder
	for i := range count {
		all.WriteString(strings.ReplaceAll(text, "@", strconv.Itoa(i)))
	}
	return all.String()
}

func analyzeIn(ctx context.Context, s analysis.Setting, shell document.Shell, script string) (*document.Input, error) {
	return analysis.Analyze(ctx, document.Call{Shell: shell, Command: script, Cwd: fixture.Project}, s)
}

// None of these passes another limit first, and each would take from several seconds to hours.
func TestWorkIsBoundedWithoutADeadline(t *testing.T) {
	s := setting(t)
	for name, c := range map[string]struct {
		shell document.Shell
		tail  string
	}{
		"a long script in many shells": {document.Bash, "s='#" + strings.Repeat("a ", 200_000) + "';" + numbered(`bash -c "$s" @;`, 2000)},
		"a long program in many seds":  {document.Bash, "s='" + strings.Repeat("s/a/b/;", 9000) + "';" + numbered(`sed "$s" @;`, 2000)},
		"a long word in many commands": {document.Bash, "f() { ls $1 '" + strings.Repeat("a", 400_000) + "'; };" + numbered("f @;", 2000)},
		"a costly pattern":             {document.Bash, "v=" + strings.Repeat("a", 3500) + "; echo ${v%%" + strings.Repeat("*a", 2000) + "b}"},
		"a large array":                {document.Bash, "a=({1..9000});" + strings.Repeat("a+=(x);", 2400)},
		"a long cluster of flags":      {document.Bash, "ls -" + strings.Repeat("l", 500_000)},
		"a long string in PowerShell":  {document.PowerShell, `$a="aaaa";` + strings.Repeat(`$a="$a$a";`, 15) + strings.Repeat(`"$a$a";`, 20_000)},
		"many parameters":              {document.PowerShell, "gci " + strings.Repeat("-r ", 100_000)},
	} {
		input, err := analyzeIn(t.Context(), s, c.shell, "rm -r ~; "+c.tail)
		if passed, ok := errors.AsType[*limit.Error](err); !ok || !strings.HasPrefix(passed.What, "steps") {
			t.Errorf("%s: got the error %v", name, err)
		}
		if len(input.Segments) == 0 || len(input.Segments[0].Paths) == 0 || input.Segments[0].Paths[0].Abs != fixture.Home {
			t.Errorf("%s: the command before the limit is lost", name)
		}
	}
}

func TestAPassedDeadlineIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := analyzeIn(ctx, setting(t), document.Bash, "ls"); !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v", err)
	}
}

// Memory stands in for time, since it does not depend on the machine. Cost that is quadratic would give a ratio of up to 100.
func TestCostIsLinearInBranches(t *testing.T) {
	s := setting(t)
	for _, c := range []struct {
		shell              document.Shell
		start, branch, end string
		count              int
	}{
		{document.Bash, "", "if [ -f a ]; then x=1; else x=2; fi\n", "", 40},
		{document.Bash, "", "if [ -f a ]; then x@=1; else x@=2; fi\n", "", 40},
		{document.Bash, "", "if [ ! -d a@ ]; then mkdir a@; fi\n", "", 40},
		{document.Bash, "if a; then :; ", "elif [ -f a@ ]; then x@=1; ", "fi; ", 40},
		{document.Bash, "", "case $1 in a) x@=1;; b) x@=2;; esac\n", "", 40},
		{document.Bash, "case $1 in ", "a@) x@=1;; ", "esac; ", 40},
		{document.Bash, "", "[ -f a ] && x@=1 || x@=2\n", "", 40},
		{document.Bash, "", "ls a@ && x@=1 || ", "ls; ", 40},
		{document.PowerShell, "", "if (Test-Path a) { 'a@' } else { echo b@ }\n", "", 40},
		{document.PowerShell, "", "if (Test-Path a) { $x@ = 1 } else { $x@ = 2 }\n", "", 25},
	} {
		allocated := func(count int) float64 {
			script := c.start + numbered(c.branch, count) + c.end + "rm -r ~"
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			input, err := analyzeIn(t.Context(), s, c.shell, script)
			runtime.ReadMemStats(&after)
			must(t, err)
			if last := input.Segments[len(input.Segments)-1]; len(last.Paths) != 1 || last.Paths[0].Abs != fixture.Home {
				t.Errorf("%d of %q: the last segment is %q", count, c.branch, last.Argv)
			}
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		allocated(1) // the catalog decodes an entry at its first use
		if ratio := allocated(10*c.count) / allocated(c.count); ratio > 12.5 {
			t.Errorf("ten times as many of %q take %.1f times the memory", c.branch, ratio)
		}
	}
}

func TestIgnoredFilesPassNoLimit(t *testing.T) {
	s, files := setting(t), fixture.Files()
	delete(files, fixture.Project+"/.env")
	for i := range 20_000 {
		files[fmt.Sprintf("%s/node_modules/package%d/file%d.js", fixture.Project, i%4, i)] = ""
	}
	s.Disk = paths.Memory(files)
	for script, want := range map[string]string{
		"git ls-files | xargs wc -l":                                             "reads",
		"git ls-files | xargs sed -i s/a/b/":                                     "write unresolved",
		"for f in $(git ls-files); do " + numbered(`head -@ "$f";`, 30) + "done": "unresolved",
	} {
		input, err := analyze(t, s, script)
		must(t, err)
		if err := fixture.CheckExample(input, want); err != nil {
			t.Errorf("%.60s: %v", script, err)
		}
	}
}
