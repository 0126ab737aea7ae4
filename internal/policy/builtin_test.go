package policy

import (
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"testing"

	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"regate/internal/document"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

const builtinSource = "../../policies"

// This also shows that compiling is reproducible.
func TestBuiltinIsCurrent(t *testing.T) {
	read, err := source.Read(builtinSource)
	must(t, err)
	files, err := compile.Builtin(read)
	must(t, err)
	if !maps.Equal(files, map[string]string{"rules.plan": rulesPlan, "configured.plan": configuredPlan, "granted.plan": grantedPlan, "catalog.txt": builtinCatalog}) {
		t.Error("builtin/ is not what policies/ compiles to: run `make generate`")
	}
}

func TestFixturesAgreeWithOPA(t *testing.T) {
	content, err := os.ReadFile(builtinSource + "/fixtures/data.json")
	must(t, err)
	var documents map[string]*document.Input
	var plain map[string]any
	must(t, json.Unmarshal(content, &documents))
	must(t, json.Unmarshal(content, &plain))
	read, err := source.Read(builtinSource)
	must(t, err)
	parsed, err := compile.Parse(read)
	must(t, err)

	verdicts := map[document.Verdict]int{}
	for _, config := range []map[string]any{
		{"preset": "read-only"},
		{"preset": "develop", "disable_rules": []string{"outside-read"}},
		{"preset": "none", "approved": []int{0}},
	} {
		parsed.Data["config"] = config
		options := []func(*rego.Rego){rego.Query(compile.Decision), rego.Store(inmem.NewFromObject(parsed.Data)), rego.StrictBuiltinErrors(true)}
		for _, module := range parsed.Modules {
			options = append(options, rego.ParsedModule(module.Parsed))
		}
		reference, err := rego.New(options...).PrepareForEval(t.Context())
		must(t, err)
		for name, doc := range documents {
			results, err := reference.Eval(t.Context(), rego.EvalInput(plain[name]))
			must(t, err)
			got, err := Builtin().Decide(t.Context(), NewInput(doc), config, Options{})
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
