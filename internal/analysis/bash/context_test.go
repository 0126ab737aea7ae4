package bash_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/command"
)

func TestDirectories(t *testing.T) {
	check(t, []testCase{
		{`p`, `/work`},
		{`cd src; p`, `/work/src`},
		{`cd; p`, `/home/dev`},
		{`cd src; cd ../docs; cd -; p`, `/work/src`},
		{`pushd src; p; popd; p`, `/work/src; /work`},
		{`(cd src); p`, `/work`},
		{`q | cd src; p`, `/work; /work/src`},
		{`f() { cd src; }; f; p`, `/work/src`},

		// a cd that may fail
		{`cd new; p`, `/work/new; /work`},
		{`cd new && p`, `/work/new`},
		{`cd new || exit; p`, `/work/new`},
		{`made new; cd new; p`, `/work/new`},
		{`made new; q; cd new; p`, `/work/new; /work`},
		{`cd shut; p`, `/work/shut; /work, in doubt`},
		{`cd src || p`, `/work, in doubt`},
		{`{ cd src; p; } | q`, `/work/src; /work, in doubt`},
		{`cd src 2>&-; p`, `/work/src; /work`},
		{`command cd src; p`, `/work/src; /work`},
		{": $((1/0)); cd src\np", `/work/src; /work`},

		// a directory that is not known
		{`cd "$x" && p`, `?`},
		{`cd "$x" && cd /work && p`, `/work`},
		{`while q; do cd src; done; p`, `/work; ?`},
	}, func(cmd command.Command) []string {
		if cmd.Doubtful {
			return []string{cmd.Cwd + ", in doubt"}
		}
		return []string{cmp.Or(cmd.Cwd, "?")}
	})
}

func TestEnvironment(t *testing.T) {
	check(t, []testCase{
		{`A=1 B=$x p; p`, `A=1 B=?; none`},
		{`A=1; p`, `none`},
		{`export A=1; A=2; p`, `A=2`},
		{`A=1; export A; p`, `A=1`},
		{`declare -x A=1; unset A; p`, `none`},
		{`q && export A=1; p`, `A=1; none`},
		{`(export A=1); p`, `none`},
	}, func(cmd command.Command) (shown []string) {
		for _, name := range slices.Sorted(maps.Keys(cmd.Env)) {
			shown = append(shown, name+"="+show(cmd.Env[name]))
		}
		return []string{cmp.Or(strings.Join(shown, " "), "none")}
	})
}

func TestRedirects(t *testing.T) {
	check(t, []testCase{
		{`p > a 2>> b < c`, `1>a:write 2>>b:write 0<c:read`},
		{`p 2>&1`, `2>&1:`},
		{`p >& a`, `1>&a:write`},
		{`p > "$x"`, `1>?:write`},
		{`p > *.go`, `1>a.go:write 1>b.go:write`},
	}, func(cmd command.Command) (shown []string) {
		for _, r := range cmd.Redirects {
			shown = append(shown, fmt.Sprintf("%d%s%s:%s", r.FD, r.Op, show(r.Target), r.Access))
		}
		return shown
	})
}

func TestFeatures(t *testing.T) {
	for _, c := range []testCase{
		{`p a && q`, ``},
		{`p | q &`, `background pipeline`},
		{`x=$(p)`, `assignment substitution`},
		{`for x in {a,b}; do p *; done > a`, `brace glob loop redirect`},
		{`f() (p $x <<< a)`, `expansion function heredoc subshell`},
		{`if ((1)); then p <(q); fi`, `arithmetic conditional process-substitution`},
	} {
		if got := strings.Join(walk(c.script).features, " "); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.script, got, c.want)
		}
	}
}
