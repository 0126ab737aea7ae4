package bash_test

import (
	"slices"
	"strings"
	"testing"

	"regate/internal/document"
)

// unknowns gives the text of what is unresolved, or the kind of any other unknown.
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

func TestWhatIsListed(t *testing.T) {
	for _, script := range []string{
		`p "$x" $(q) ${x:-a} "${x:-<none>}" ${x%.*} ${#x} ~/a HEAD~1 "$x"~1 a=~/b stash@{0} [ab].go "a$" 'b\` + "\n'",
		`n=1; p $((n+1)) $(( (n - 1) * 2 / 3 ))`,
		`[ "$a" = "$b" ] && test ! -f a || ! p`,
		`set -eu; export A=1 B; unset A; LC_ALL=C p; command -v p; command p`,
		`cd src || exit 1; made new || exit; if cd docs; then p; else exit; fi`,
		`for x in a b; do p || continue; break; done; while IFS= read -r x; do p; done < a`,
		`case $x in a|b*) p;; *) (q);; esac; { p; } > a 2>&1 & wait $!`,
		"p a \\\n  b <<'E'\nc\\\nE",
		`[ -n "$TOKEN" ]; test -z "${TOKEN:-}"; p "${TOKEN:+set}"`,
		`printf '%-5s %d%%\n' "$x" 1`,
	} {
		if got := unknowns(walk(script)) + unknowns(walk(script, "sh")); got != "" {
			t.Errorf("%s\n got %s", script, got)
		}
	}
}

func TestAPlainShHasOnlyPOSIX(t *testing.T) {
	for _, script := range []string{
		"[[ a ]]", "p {a,b}", "p {1..3}", "p $'a'", "p &> a", "p <<< a", "p <(q)", "time p", "p |& q", "p ${x/a/b}", "p $RANDOM",
		"set -o pipefail", "[ a == b ]", "read -r -d '' x", "export a=$x", "exit ${PIPESTATUS[0]}",
	} {
		if inBash, inSh := unknowns(walk(script, "bash")), unknowns(walk(script, "sh")); inBash != "" || inSh == "" {
			t.Errorf("%s: got %q in bash and %q in sh", script, inBash, inSh)
		}
	}
}

func TestWhatIsNotListed(t *testing.T) {
	for _, c := range []testCase{
		// syntax
		{`f() { p; }; f`, `f() { p; }`},
		{`a=(b c)`, `a=(b c)`},
		{`declare -p c=a`, `declare -p c=a`},
		{`((1))`, `((1))`},
		{"p `q`", "`q`"},
		{`p "${!x}" "${x@P}" ${x:=a}`, `${!x}; ${x@P}; ${x:=a}`},
		{`[[ -v x ]]`, `-v x`},
		{`c=p; $c a`, `$c a`},
		{`p 'a`, `unparsed`},

		// text that the parser and a shell may read differently
		{"p 'a\r'", `a control character, such as a carriage return, which shells read in different ways`},
		{"p a\\\nb", `a line continued in the middle of a word`},
		{`p @(a|b)`, `@(a|b)`},
		{`p $x[1] $10 "$x:h" $~x`, `$x[1]; $10; "$x:h"; $`},
		{`p "${u:-'$(q)'}"`, `${u:-'$(q)'}`},
		{`p {1..$n} $x~/a`, `{1..$n}; $x~/a`},
		{`p [^a].go`, `the pattern [^a].go`},
		{`p &! q`, `p &`},

		// redirections
		{`p 10>a 2>&- <1-5>b`, `10>a; 2>&-; <1-5; >b`},
		{`< a`, `< a`},
		{`p > *.go`, `the redirect to *.go`},

		// builtins
		{`alias a=b`, `alias a=b`},
		{`repeat 2 p`, `repeat 2 p`},
		{`set -x`, `set -x`},
		{`cd -P src`, `cd -P src`},
		{`command cd src`, `command cd src`},
		{`x=a :`, `x=a :`},
		{`[ "$a" "$b" ]`, `[ "$a" "$b" ]`},
		{`printf '\x25n' x`, `printf '\x25n' x`},
		{`source a`, `uncatalogued`},

		// values that the shell would evaluate, or fail on
		{`p $((n+1))`, `arithmetic on n`},
		{`[[ 1+n -eq 1 ]]`, `arithmetic on 1+n`},
		{`n=08; p $((n))`, `n, which may fail`},
		{`printf %d "$n"`, `printf of "$n"`},

		// special and secret variables
		{`RANDOM=1`, `a change to the shell's variable RANDOM`},
		{`LANG=zh_TW.Big5 p`, `a change to the shell's variable LANG`},
		{`for status in a; do p; done`, `a change to the shell's variable status`},
		{`unset PWD`, `a change to the shell's variable PWD`},
		{`p $_`, `$_`},
		{`x=$TOKEN`, `what becomes of $TOKEN`},
		{`[ "$TOKEN" = a ]`, `what becomes of $TOKEN`},
		{`[[ -n $TOKEN && $TOKEN == a* ]]`, `what becomes of $TOKEN`},
		{`case $TOKEN in a*) p;; esac`, `what becomes of $TOKEN`},
		{`p ${#TOKEN}`, `${#TOKEN}`},

		// flow
		{`exit; p a`, `p a, which seems unreachable`},
		{`for x in a; do (break); done`, `break outside a loop of the same shell`},
	} {
		if got := unknowns(walk(c.script)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.script, got, c.want)
		}
	}
}
