package bash_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/command"
	"regate/internal/document"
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
		{`command cd src; p`, `/work/src; /work`},
		{": $((1/0)); cd src\np", `/work/src; /work`},

		// a directory that is not known
		{`cd "$x" && p`, `?`},
		{`cd "$x" && cd /work && p`, `/work`},
		{`while q; do cd src; done; p`, `/work; ?`},
	}, func(cmd command.Command) []string { return []string{cmp.Or(cmd.Cwd, "?")} })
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

func unknowns(h *host) string {
	var all []string
	for _, cmd := range h.commands {
		for _, unknown := range cmd.Unknowns {
			if unknown.Kind == document.Unresolved {
				all = append(all, unknown.Text)
			} else {
				all = append(all, string(unknown.Kind))
			}
		}
	}
	return strings.Join(slices.Compact(all), "; ")
}

// Each case gives the text of what is unresolved, or the kind of any other unknown.
func TestUnknowns(t *testing.T) {
	for _, c := range []testCase{
		{`p "$x" $(q)`, ``},
		{`n=1; p $((n+1))`, ``},
		{`[ "$a" = "$b" ]`, ``},
		{`set -euo pipefail`, ``},

		// a value that the shell would evaluate
		{`p $((n+1))`, `arithmetic on n`},
		{`[[ $n -eq 1 ]]`, `arithmetic on $n`},
		{`[[ -v x ]]`, `the test -v`},
		{`[ "$a" "$b" ]`, `the test of "$b"`},
		{`printf %d "$n"`, `printf of "$n"`},
		{`p "${!x}" "${x@P}"`, `${!x}; ${x@P}`},
		{`RANDOM=$x`, `an assignment to RANDOM`},
		{`eval "$x"`, `"$x"`},

		// builtins that change how later commands are read
		{`alias a=b`, `alias`},
		{`set -f`, `set -f`},
		{`set -x`, `uncatalogued`},
		{`source a`, `uncatalogued`},
		{`exec > a`, `the redirects of exec`},
		{`cd() { :; }`, `a function named cd`},
		{`f() { f; }; f`, `the function f`},

		// text that the parser and a shell may read differently
		{"p a\r", `a carriage return or NUL, which shells read in different ways`},
		{`p @(a|b)`, `@(a|b)`},
		{`p $x[1]`, `$x[1]`},
		{`p "${u:-'$(q)'}"`, `'$(q)'`},
		{`p 'a`, `unparsed`},
	} {
		if got := unknowns(walk(c.script)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.script, got, c.want)
		}
	}
}

func TestPlainShMayNotKnowBashSyntax(t *testing.T) {
	for _, script := range []string{"[[ a ]]", "((1))", "p {a,b}", "p $'a'", "p &> a b"} {
		if inBash, inSh := unknowns(walk(script, "bash")), unknowns(walk(script, "sh")); inBash != "" || !strings.Contains(inSh, "may not know it") {
			t.Errorf("%s: got %q in bash and %q in sh", script, inBash, inSh)
		}
	}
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
