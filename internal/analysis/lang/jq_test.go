package lang

import "testing"

var jqRows = []row{
	{``, ""},
	{`.`, ""},
	{`.items[] | select(.env == "env") | {env, name: .a.env}`, ""},
	{`"$ENV", input_filename, $__loc__, inputs, $ARGS.named`, ""},
	{`reduce .[] as {a: $x} (0; . + $x) | @base64 "\(.)"`, ""},
	{"# env\r\n.a", ""},

	{`env.HOME`, "env(HOME)"},
	{`$ENV.A, $ENV["B"], env."C", env.A.b`, "env(A) env(B) env(C)"},
	{`"\(env.TOKEN)"`, "env(TOKEN)"},
	{`env.A[env.B]`, "env(A) env(B)"},
	{`env`, "environment"},
	{`$ENV | keys`, "environment"},
	{`env[]`, "environment"},
	{`env[.name]`, "environment"},
	{`env["A" + "B"]`, "environment"},
	{`env["A", "B"]`, "environment"},
	{`env["\(.a)"]`, "environment"},
	{`{$ENV}`, "environment"},
	{`{a: if . then 1, env, 2 end}`, "environment"},
	{`{a: "\(1), env, \("(")"}`, ""},
	{`def f: env; f`, "environment"},
	{`. as {(env | tostring): $x} | $x`, "environment"},
	{`try error(env) catch .`, "environment"},
	{`if . then 1 elif env then 2 end`, "environment"},

	{`import "data" as $d; $d`, "unresolved"},
	{`include "lib"; .`, "unresolved"},
	{`"lib" | modulemeta`, "unresolved"},
	{"1 # note \\\n, env", "unresolved"},
	{"1 # note \r, env", "unresolved"},
	{`$ ENV`, "unresolved"},
	{`.[`, "unresolved"},
}

func TestJq(t *testing.T) { checkRows(t, Jq, jqRows) }
