package policy

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"regate/internal/document"
)

const builtinSource = "../../policies"

// This also shows that compiling is reproducible.
func TestBuiltinIsCurrent(t *testing.T) {
	source, err := Read(builtinSource)
	must(t, err)
	compiled, err := source.Compile()
	must(t, err)
	if string(compiled) != builtin {
		t.Error("builtin.bin is not what policies/ compiles to: run `make generate`")
	}
}

func TestFixturesAgreeWithOPA(t *testing.T) {
	content, err := os.ReadFile(builtinSource + "/fixtures/data.json")
	must(t, err)
	var documents map[string]*document.Input
	var plain map[string]any
	must(t, json.Unmarshal(content, &documents))
	must(t, json.Unmarshal(content, &plain))
	source, err := Read(builtinSource)
	must(t, err)
	parsed, err := source.Parse()
	must(t, err)
	compiled, err := Builtin()
	must(t, err)

	verdicts := map[document.Verdict]int{}
	for _, config := range []map[string]any{
		{"preset": "read-only"},
		{"preset": "develop", "disable_rules": []string{"outside-read"}},
		{"preset": "none", "strict_shell": true, "matches": map[string]any{"safe": []any{map[string]any{"segment": 0}}}},
	} {
		parsed.Data["config"] = config
		options := []func(*rego.Rego){rego.Query(decisionPath), rego.Store(inmem.NewFromObject(parsed.Data)), rego.StrictBuiltinErrors(true)}
		for _, module := range parsed.Modules {
			options = append(options, rego.ParsedModule(module.Parsed))
		}
		reference, err := rego.New(options...).PrepareForEval(t.Context())
		must(t, err)
		for name, doc := range documents {
			results, err := reference.Eval(t.Context(), rego.EvalInput(plain[name]))
			must(t, err)
			got, err := compiled.Decide(t.Context(), NewInput(doc), config, Options{})
			must(t, err)
			if want := decisionIn(t, results); !reflect.DeepEqual(Combine(len(doc.Segments), got), Combine(len(doc.Segments), want)) {
				t.Errorf("%s, with %v\n got %s\nwant %s", name, config, brief(got), brief(want))
			}
			verdicts[Combine(len(doc.Segments), got).Verdict]++
		}
	}
	if len(verdicts) != 4 {
		t.Errorf("the fixtures do not reach every verdict: %v", verdicts)
	}
}

func decisionIn(t *testing.T, results rego.ResultSet) (decision document.Decision) {
	t.Helper()
	if len(results) != 1 {
		t.Fatalf("OPA has %d decisions", len(results))
	}
	text, err := json.Marshal(results[0].Expressions[0].Value)
	must(t, err)
	must(t, json.Unmarshal(text, &decision))
	return decision
}
