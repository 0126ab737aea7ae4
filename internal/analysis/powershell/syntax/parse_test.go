package syntax

import (
	"strings"
	"testing"

	"regate/internal/limit"
)

// show writes a tree as nested lists, leaving out the nodes that only wrap another.
func show(n *Node) string {
	names := map[Kind]string{
		Block: "block", Chain: "", Pipeline: "pipe", Background: "job", Command: "run", Output: "out", Assign: "", If: "if",
		ForEach: "foreach", Loop: "loop", Switch: "switch", Try: "try", Template: "join", List: "list", Paren: "paren",
		Sub: "sub", Table: "table", ScriptBlock: "code", Ternary: "?", Call: "call", Index: "index", Cast: "as ",
	}
	switch n.Kind {
	case String:
		return "'" + n.Text + "'"
	case Variable:
		return "$" + n.Text
	case Number, Type, Splat, Unsure:
		return n.Source
	case Block, Pipeline, Output:
		if len(n.Kids) == 1 {
			return show(n.Kids[0])
		}
	}
	parts := []string{names[n.Kind] + n.Text}
	if n.Kind == Skipped {
		parts[0] = "skip"
	}
	for _, kid := range n.Kids {
		parts = append(parts, show(kid))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

var trees = [][2]string{
	{`gci src -Recurse -Filter:*.go`, `(run 'gci' 'src' (-Recurse) (-Filter '*.go'))`},
	{"a –b —c:d ―e", `(run 'a' (-b) (-c 'd') (-e))`},
	{"a | b\n | c &&\n d || e", `(|| (&& (pipe (run 'a') (run 'b') (run 'c')) (run 'd')) (run 'e'))`},
	{"a\rb", `(block (run 'a') (run 'b'))`},
	{"a\u00a0b `\n c", `(run 'a' 'b' 'c')`},
	{`a b#c #d`, `(run 'a' 'b#c')`},
	{`a <# ; b #> c`, `(run 'a' 'c')`},
	{`a "b"c d"e"`, `(run 'a' 'b' 'c' 'de')`},
	{`a ‘b'; c “d"`, `(block (run 'a' 'b') (run 'c' 'd'))`},
	{`a 'it''s' "say ""hi"""`, `(run 'a' 'it's' 'say "hi"')`},
	{"g`c a` b `;", `(run 'gc' 'a b' ';')`},
	{"a .`env", "(run 'a' (join '.' `e 'nv'))"},
	{`a b>c`, `(run 'a' 'b>c')`},
	{`a >b 2>>c 2>&1 *>$null`, `(run 'a' (> 'b') (2>> 'c') (2>&1) (*> $null))`},
	{`a b, c,d`, `(run 'a' (list 'b' 'c' 'd'))`},
	{`a -b.c --d.e`, `(run 'a' (-b) '.c' '--d.e')`},
	{`a -- -b`, `(run 'a' (--) '-b')`},
	{`a $b/c $d.e $f[0]`, `(run 'a' (join $b '/c') (. $d 'e') (index $f 0))`},
	{`a $b.c(1)`, `(run 'a' (call. $b 'c' 1))`},
	{`"$a.b ${c d} $env:E\f $"`, `(join $a '.b ' $c d ' ' $env:E '\f $')`},
	{`"a$(b "c")"`, `(join 'a' (sub (run 'b' 'c')))`},
	{`"$(b ""; c"")"`, `(join (sub (run 'b' '; c')))`},
	{"@'\n$(a)\n '@\n'@", "'$(a)\n '@'"},
	{"@\"\r\n$(a)\r\n\"@", `(join (sub (run 'a')))`},
	{`& $a b; . ./c; .\d`, `(block (run& $a 'b') (run. './c') (run '.\d'))`},
	{`7z x; 1.txt; 1kb`, `(block (run '7z' 'x') (run '1.txt') 1kb)`},
	{`$a = $b += c d`, `(= $a (+= $b (run 'c' 'd')))`},
	{`1 + 2 * 3 -EQ 4, 5 -and -not $a`, `(-and (-eq (+ 1 (* 2 3)) (list 4 5)) (-not $a))`},
	{`$a ? 1..2 : $b ?? 3`, `(? $a (.. 1 2) (?? $b 3))`},
	{`[int]$a.b; [IO.File]::Delete('x')`, `(block (as int (. $a 'b')) (call:: [IO.File] 'Delete' 'x'))`},
	{"$a.\n  b(); $c.Where{ d }", `(block (call. $a 'b') (call. $c 'Where' (code (run 'd'))))`},
	{"@{ a = b; 'c' = { d }\n 1 = 2 }", `(table 'a' (run 'b') 'c' (code (run 'd')) 1 2)`},
	{"if (a) { b }\nelseif (c) { d } else { e } f", `(block (if (run 'a') (run 'b') (run 'c') (run 'd') (run 'e')) (run 'f'))`},
	{`foreach ($a in b) { c }; d | foreach { e }`, `(block (foreach $a (run 'b') (run 'c')) (pipe (run 'd') (run 'foreach' (code (run 'e')))))`},
	{`for ($i = 0; $i -lt 3; $i++) { a }`, `(loop (= $i 0) (-lt $i 3) (run 'a') (++ $i))`},
	{`do { a } until (b)`, `(loop (block) (run 'a') (run 'b'))`},
	{`switch -regex (a) { b { c } default { d } }`, `(switch (run 'a') 'b' (run 'c') 'default' (run 'd'))`},
	{`try { a } catch [X], [Y] { b } finally { return c }`, `(try (run 'a') (run 'b') (return (run 'c')))`},
	{`a &`, `(job (run 'a'))`},
	{`function f($a = (b)) { c }`, `(skip $a (paren (run 'b')) (run 'c'))`},
	{`a b --% c; d`, `(block (skip (run 'a' 'b')) (run 'd'))`},
	{`if (a) { b | c; trap { d } }; e`, `(block (skip (run 'a') (pipe (run 'b') (run 'c'))) (run 'd') (skip) (run 'e'))`},
}

func TestTrees(t *testing.T) {
	for _, c := range trees {
		script := Parse(c[0])
		if got := show(script.Body); got != c[1] || script.Invalid != "" {
			t.Errorf("%q\n got %s %s\nwant %s", c[0], got, script.Invalid, c[1])
		}
	}
}

func TestInvalidTextKeepsItsCommands(t *testing.T) {
	for _, tail := range []string{`'b`, `"b`, `"$(b"`, "@'\nb", "@' b\n'@", `(b`, `{ b`, `<# b`, `|`, `&&`, `< b`, `>`, `)`, `; | b`} {
		script := Parse("first; second " + tail)
		if got := show(script.Body); script.Invalid == "" || !strings.Contains(got, "(run 'first')") || !strings.Contains(got, "(run 'second')") {
			t.Errorf("%q: got %s, invalid %q", tail, got, script.Invalid)
		}
	}
}

func height(n *Node) (h int) {
	for _, kid := range n.Kids {
		h = max(h, height(kid))
	}
	return h + 1
}

// Each level that the parser counts adds a few nodes at most.
const maxHeight = 5 * limit.PowerShellNesting

func TestDepthIsBounded(t *testing.T) {
	for _, unit := range []string{"(", "{", "a {", "$(", "@{a=", "!", "[int]", "1+", "a && ", "$a=", "if (1) {", "$a[", "$a.b(", "$a.", "1 ? 1 : "} {
		script := Parse(strings.Repeat(unit, 20000) + "1")
		if !script.TooDeep || height(script.Body) > maxHeight {
			t.Errorf("%q: TooDeep %v, height %d", unit, script.TooDeep, height(script.Body))
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range trees {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		script := Parse(source)
		skipped := false
		script.Body.Visit(func(n *Node) { skipped = skipped || n.Kind == Skipped })
		if (script.Invalid != "" || script.TooDeep) && !skipped {
			t.Error("a failure left no trace in the tree")
		}
		if h := height(script.Body); h > maxHeight {
			t.Errorf("the tree is %d high", h)
		}
	})
}
