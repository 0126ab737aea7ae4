package plan

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/util"
)

var generated = flag.Int("generated", 400, "how many generated policies to compare with OPA's evaluator")

// library is what the policies under test refer to. Its packages differ in
// shape, since the planner treats data.lib[x].y differently for each.
var library = []string{
	`package lib.a
	on := true
	name := "b"
	settings := {"on": false, "a": 1}
	items contains x if some x in input.keys
	index[k] := i if some i, k in input.keys
	nested.on := input.flag`,
	`package lib.b
	on := false
	default name := "none"
	name := "a" if input.flag
	settings := {"on": true}
	items contains 1
	groups[k] contains i if { some i, k in input.keys }
	double(x) := [x, x]`,
	`package lib.c
	on if input.absent
	settings.on := data.base.a.on
	nested.deeper.on := true`,
	`package lib.c.inner
	on := true`,
	`package util
	pick(x) := "text" if is_string(x) else := "many" if x[_] else := false
	default first(_) := null
	first([x, _]) := x
	fake(_) := "a"`,
}

const (
	baseData  = `{"base": {"a": {"on": true}, "b": {"on": false}, "list": ["a", "c"]}, "lib": {"d": {"on": true, "items": ["a"]}}}`
	inputData = `{"flag": true, "key": "b", "keys": ["a", "b", "c", "d", "z"], "mixed": [1, "a", false, ["a", "b"], {"on": "a"}, null]}`
)

// disagreement evaluates data.test.p both ways. It returns errInvalid if OPA cannot.
func disagreement(t *testing.T, rules string) error {
	modules := map[string]string{"test.rego": "package test\n" + rules}
	for i, text := range library {
		modules[fmt.Sprint("library", i)] = text
	}
	compiler, err := ast.CompileModules(modules)
	if err != nil {
		return errors.Join(errInvalid, err)
	}
	const query = "x = data.test.p"
	data, input := util.MustUnmarshalJSON([]byte(baseData)).(map[string]any), ast.MustParseTerm(inputData).Value
	want := "undefined"
	reference := topdown.NewQuery(ast.MustParseBody(query)).WithCompiler(compiler).WithInput(ast.NewTerm(input))
	store := inmem.NewFromObject(data)
	transaction, _ := store.NewTransaction(t.Context())
	wanted, wantedErr := reference.WithStore(store).WithTransaction(transaction).Run(t.Context())
	if errors.Is(wantedErr, &topdown.Error{Code: topdown.InternalErr}) {
		return errors.Join(errInvalid, wantedErr)
	} else if wantedErr != nil {
		want = "error"
	} else if len(wanted) > 0 {
		want = wanted[0]["x"].String()
	}

	program, err := compileProgram(compiler, ast.MustParseBody(query), data)
	if err != nil {
		return err
	}
	got := "undefined"
	results, err := program.Eval(t.Context(), Options{Input: input, Lenient: true})
	if err != nil {
		got = "error"
	} else if len(results) > 0 {
		got = results[0].Get(ast.StringTerm("x")).String()
	}
	if got != want {
		return errors.Join(fmt.Errorf("got %s, want %s", got, want), err, wantedErr)
	}
	return nil
}

var errInvalid = errors.New("invalid policy")

// These are planned wrongly, and put right by Compile.
func TestAgreesWhereThePlannerErrs(t *testing.T) {
	for _, condition := range []string{
		`not data.lib[k].on`,
		`not data.lib[k].settings.on`,
		`not data.lib.a[k]`,
		`not data.lib[k].on with input.flag as false`,
		`data.lib[k][_]`,
	} {
		for _, imports := range []string{"", "import future.keywords.not\n"} {
			if err := disagreement(t, imports+"p contains k if { some k in input.keys; "+condition+" }"); err != nil {
				t.Errorf("%s%s: %v", imports, condition, err)
			}
		}
	}
	if err := disagreement(t, "import future.keywords.not\np if not { data.lib.a.nested[_] }"); err != nil {
		t.Error(err)
	}
}

func TestAgreesOnGeneratedPolicies(t *testing.T) {
	valid := 0
	for seed := range *generated {
		g := generator{random: rand.New(rand.NewPCG(uint64(seed), 0))}
		rules := g.expand("<rules>", nil, 0)
		if err := disagreement(t, rules); errors.Is(err, errInvalid) || errors.Is(err, ErrUnsupported) {
			continue
		} else if err != nil {
			t.Errorf("seed %d: %s\n%v", seed, rules, err)
		}
		valid++
	}
	if valid < *generated/3 {
		t.Errorf("only %d of %d policies were valid", valid, *generated)
	}
}

// grammar lists the forms of each <symbol>, first the one that does not recurse.
// <new> declares a variable, and <var> uses one that is declared.
var grammar = map[string][]string{
	"rules": {
		"p contains [k, <value>] if { <start>; <body> }",
		"p[k] contains <value> if { <start>; <body> }",
		"p[k] := <key> if { <start>; <body> }",
		"p := [[k, f(k)] | <start>]\nf(k) := 1 if { <body> } else := 2 if { <body> } else := 3",
		"import future.keywords.not\np contains k if { <start>; not { <body> } }",
		"import future.keywords.not\np contains k if { <start>; <body> }",
		"import future.keywords\np contains k if { <start>; { <body> } or { <body> } }",
		"import future.keywords\np contains k if { <start>; { <body> } and { <body> } }",
	},
	"start": {"some k in input.keys"},
	"body":  {"<test>", "<test>; <body>", "<bind>; <body>", "<bind>; <test>"},
	"test": {
		"<value>", "<ref>", "not <ref>", "not <value>", "<value> == <value>", "<value> != <value>", "not <ref> == <value>",
		"<key> in <value>", "not <key> in <ref>", "<value> = <value>", "not <ref> = <value>", "<ref> <with>", "not <ref> <with>",
		"every <new> in <value> { <body> }", "count(<value>) > 1", "not data.util.pick(<value>)",
	},
	"bind": {
		"<new> := <value>", "<new> := <ref>", "some <new> in <value>", "some <new> in input.mixed", "some <new>, <new> in <ref>",
		"[<new>, <new>] := <value>", `{"on": <new>} := <ref>`, "<new> := <value> <with>", "data.lib[<new>].<field>", "<ref>[<new>]",
	},
	"with": {
		"with input.flag as false", "with input.keys as [<key>]", "with data.base.a.on as <key>", "with data.lib.a.on as false",
		"with data.lib.b as {}", "with is_string as false", "with data.util.pick as data.util.fake", "with data.lib.e.on as true",
		"with is_string as <var>",
	},
	"value": {
		"<key>", "<ref>", "<ref>", "1", "true", "false", "[<value>, <value>]", "{<value>, <key>}", `{"on": <value>}`, `["a", "b"]`, `{"a", "c"}`,
		"[<key> | <body>]", "{<key> | <body>}", "{<key>: 1 | <body>}", "data.util.pick(<value>)", "data.util.first(<value>)", `$"{<ref>}!"`,
	},
	"ref": {
		"data.lib[<key>].<field>", "data.lib[<key>].<field>", "data.lib[<key>].<field>.<field>", "data.lib[<key>].<field>[<key>]",
		"data.lib[<key>]", "data.lib.a[<key>]", "data.lib.c[<key>].on", "data.lib[<key>][<key>]", "data.lib.b.groups[<key>]",
		"data.base[<key>].on", "data.lib.a.<field>", "<var>.on", "<var>[<key>]", "input.keys",
	},
	"key":   {"k", "k", "<var>", "<var>", `"a"`, `"on"`, `"nested"`, "input.key", "data.lib.b.name"},
	"field": {"on", "on", "name", "settings", "items", "index", "nested", "groups", "inner", "deeper", "missing"},
}

type generator struct {
	random    *rand.Rand
	variables int
}

var symbol = regexp.MustCompile(`<[a-z]+>|[|{}\]]`)

func (g *generator) expand(form string, scope *[]string, depth int) string {
	if scope == nil {
		scope = &[]string{"k"}
	}
	before := len(*scope)
	var declared []string
	text := symbol.ReplaceAllStringFunc(form, func(name string) string {
		switch name = strings.Trim(name, "<>"); name {
		case "new":
			g.variables++
			declared = append(declared, fmt.Sprint("v", g.variables))
			return declared[len(declared)-1]
		case "var":
			return (*scope)[g.random.IntN(len(*scope))]
		case "{":
			*scope, declared = append(*scope, declared...), nil
			return name
		case "}", "]":
			*scope = (*scope)[:before]
			return name
		case "|":
			return name
		}
		forms := grammar[name]
		if depth > 4 {
			forms = forms[:1]
		}
		return g.expand(forms[g.random.IntN(len(forms))], scope, depth+1)
	})
	*scope = append(*scope, declared...)
	return text
}

func compileProgram(compiler *ast.Compiler, query ast.Body, data map[string]any) (Program, error) {
	listing, err := List(compiler, query)
	if err != nil {
		return Program{}, err
	}
	return Program{listing, PackData(ast.MustInterfaceToValue(data).(ast.Object))}, nil
}
