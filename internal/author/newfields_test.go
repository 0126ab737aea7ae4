package author

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestOnlyNewFieldsMayBeLacking(t *testing.T) {
	parse := func(text string) (value any) {
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	for _, c := range []struct {
		name, stored, neighbour, fresh string
		stale                          bool
	}{
		{"a new field", `{"tool": "Bash"}`, `{}`, `{"tool": "Bash", "agent": "claude"}`, false},
		{"a new field in a list", `{"segments": [{"target": {}}]}`, `{}`, `{"segments": [{"target": {"host": "a"}, "indirect": true}]}`, false},
		{"a new field in a newer object", `{"session": {}}`, `{}`, `{"session": {"marks": []}}`, false},

		{"a changed value", `{"tool": "Bash"}`, `{}`, `{"tool": "Read", "agent": "claude"}`, true},
		{"a field that went away", `{"segments": [{"remote": true}]}`, `{}`, `{"segments": [{}]}`, true},
		{"an old optional field", `{"segments": [{"paths": [{}]}]}`, `{}`, `{"segments": [{"paths": [{"recursive": true}]}]}`, true},
		{"a field that another fixture has", `{}`, `{"agent": "claude"}`, `{"agent": "claude"}`, true},
		{"another flag", `{"segments": [{"flags": {}}]}`, `{}`, `{"segments": [{"flags": {"--force": []}}]}`, true},
		{"a key deep in a tool's input", `{"tool_input": {"a": {}}}`, `{}`, `{"tool_input": {"a": {"b": 1}}}`, true},
		{"another segment", `{"segments": [{}]}`, `{}`, `{"segments": [{}, {}]}`, true},
	} {
		known := fieldsKnownTo(map[string]any{"this": parse(c.stored), "other": parse(c.neighbour)})
		if stale := !reflect.DeepEqual(parse(c.stored), known.keep("", parse(c.fresh))); stale != c.stale {
			t.Errorf("%s: stale is %v, want %v", c.name, stale, c.stale)
		}
	}
}
