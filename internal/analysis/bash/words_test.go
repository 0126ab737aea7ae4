package bash_test

import (
	"testing"

	"regate/internal/analysis/command"
)

func arguments(cmd command.Command) (shown []string) {
	for _, word := range cmd.Words[1:] {
		shown = append(shown, show(word))
	}
	return shown
}

func TestWords(t *testing.T) {
	check(t, []testCase{
		// quoting
		{`p 'a b' "c\"d" e\ f ""`, `"a b" c"d "e f" ""`},
		{`p $'a\tb' $'\x41' $'\cA'`, `"a\tb" A ?`},
		{"p a\\\nb \"\\a\"", `ab \a`},

		// tildes
		{`p ~ ~/a '~' "~" ~other`, `/home/dev /home/dev/a ~ ~ ?`},
		{`p ~+/a`, `/work/a`},
		{`p of=~/a`, `of=/home/dev/a; of=~/a`},

		// braces and globs
		{`p {a,b}c {1..3} {a} '{a,b}'`, `ac bc 1 2 3 {a} {a,b}`},
		{`p *.go none* '*' \*`, `a.go b.go none* * *`},
		{`p *.md`, `"my notes.md"`},

		// variables, which zsh neither splits nor globs
		{`x=a; x+=b; p $x "${x}c"`, `ab abc`},
		{`x='a b'; p $x`, `a b; "a b"`},
		{`x='a b'; p "$x"`, `"a b"`},
		{`x='*.go'; p $x`, `a.go b.go; *.go`},
		{`x=; p $x "$x"`, `""`},
		{`p $UNSET "$UNSET" "a/$UNSET"`, `?... ? a/?`},
		{`x=a; unset x; p "${x:-b}"`, `b`},
		{`x=a; x=b p $x; p $x`, `a; a`},
		{`a=(x 'y z'); a+=(w); p "${a[@]}"`, `x "y z" w`},
		{`a=(x y); p "${a[1]}" ${#a[@]}`, `? #`},
		{`set -- a 'b c'; shift; p "$@"`, `"b c"`},

		// operators
		{`x=a/b.tar.gz; p ${x%.*} ${x%%.*} "${x#*/}" ${x/b/c}`, `a/b.tar a/b b.tar.gz a/c.tar.gz`},
		{`x=; p ${x:-a} "${x-a}" "${x:+a}"`, `a (|a) ""`},
		{`x=; : ${x:=a}; p "$x"`, `?`},
		{`x=abc; p "${x:1}" "$x:h"`, `? ?`},

		// numbers
		{`p $((1+2)) v$$ $?`, `# v# #`},

		// the output of commands
		{"p $(say a) \"$(say 'b c')\" `say d`", `a "b c" d`},
		{`p "$(other)" $(other)`, `? ?...`},
		{`p $(names) "$(names)"`, `(a|b)... ?`},
		{`names | while read -r x; do p "$x"; done`, `(a|b)`},
		{`names | while read -r x; do other; p "$x"; done`, `(a|b); ?`},
		{`read x <<< ' a '; p "$x"`, `(a); ?`},
		{`p <(other) >(other)`, `/dev/fd/63 /dev/fd/62`},
	}, arguments)
}

func TestControlFlow(t *testing.T) {
	check(t, []testCase{
		{`if p a; then p b; elif p c; then p d; else p e; fi`, `a; b; c; d; e`},
		{`if q; then x=a; else x=b; fi; p $x`, `a; b`},
		{`x=a; q && x=b; p $x`, `b; a`},
		{`x=a; q || exit; p $x`, `a`},
		{`x=a; case $1 in b) x=b;; c) x=c;; esac; p $x`, `b; c; a`},
		{`x=a; (x=b); q | x=c; p $x`, `a; c`},
		{`x=a; x=b & p $x`, `a`},
		{`exit; x=a; p $x`, `a`},
		{`x=a; for i in 1; do (break; x=b; p $x); done`, `b`},
		{`x=a; declare -p x=b; p $x`, `b; a`},

		// loops
		{`for x in a b; do p $x; done`, `a; b`},
		{`for x in a b; do p $x; break; done`, `a`},
		{`for x in $(names); do p $x; done`, `(a|b)`},
		{`x=a; while q; do p "$x"; x=b; done`, `a; ?`},
		{`for ((i=0; i<3; i++)); do p a; done`, `a`},

		// functions
		{`f() { p "$@"; }; f a 'b c'`, `a "b c"`},
		{`f() { p "$1"; }`, `?`},
		{`f() { x=a; }; f; p $x`, `a`},
		{`x=a; f() { local x=b; p $x; }; f; p "$x"`, `b; ?`},
		{`p() { :; }; p a; command p b`, `b`},

		// builtins that run their words
		{`eval 'x=a;' p '$x'`, `a`},
		{`eval "p a; $more"`, `a`},
		{`trap 'p a' EXIT`, `a`},
		{`exec p a`, `a`},

		// commands that the parser alone would miss
		{"q # c \\\np a", `a`},
		{"q\r#;p a", `a`},
		{`p a && (((`, `a`},
		{"cat <<E\n$(p a)\nE", `a`},
		{"cat <<'E'\n$(p a)\nE", ``},
	}, arguments)
}
