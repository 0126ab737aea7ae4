package policy

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regate/internal/document"
)

func writeFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range files {
		file := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func loadFiles(t testing.TB, files map[string]string) *Bundle {
	t.Helper()
	b, err := Load(writeFiles(t, files), "")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func loadRules(t testing.TB, rules string) *Bundle {
	t.Helper()
	return loadFiles(t, map[string]string{"main.rego": "package regate\n" + rules})
}

func inputOf(programs ...string) *Input {
	doc := &document.Input{Tool: "Bash"}
	for i, program := range programs {
		segment := document.NewSegment(i)
		segment.Program = program
		doc.Segments = append(doc.Segments, segment)
	}
	return NewInput(doc)
}

// brief shows a decision as JSON without its empty lists and its quotes.
func brief(d document.Decision) string {
	text, _ := json.Marshal(d)
	return strings.NewReplacer(`,"reasons":null`, "", `,"approved":null`, "", `,"withheld":null`, "", `"`, "").Replace(string(text))
}

func TestDecide(t *testing.T) {
	for _, c := range []struct{ rules, want, wantError string }{
		{`decision := {"verdict": "deny"} if input.tool == "Read"`, `{verdict:none}`, ""},
		{`decision := {"verdict": "ask", "reasons": ["why"]}`, `{verdict:ask,reasons:[{message:why}]}`, ""},
		{`decision.verdict := "deny"`, `{verdict:deny}`, ""},
		{
			`decision := {"verdict": "deny", "reasons": {{"rule": "r", "message": "m", "segment": 1, "verdict": "ask", "more": 1}}}`,
			`{verdict:deny,reasons:[{rule:r,message:m,segment:1,verdict:ask}]}`, "",
		},
		{
			`decision := {"verdict": "none", "approved": {s.index | some s in input.segments}, "withheld": [1], "obstacles": ["o"]}`,
			`{verdict:none,approved:[0,1],withheld:[1],obstacles:[{message:o}]}`, "",
		},
		{`decision := {"verdict": "ask", "reasons": [{"message": "m", "segment": null}], "approved": null}`, `{verdict:ask,reasons:[{message:m}]}`, ""},
		{`decision := {"verdict": data.config.answer}`, `{verdict:ask}`, ""},

		{`decision := {"verdict": "allow", "approved": [0, 1]}`, `{verdict:none}`, `verdict has "allow"`},
		{`decision := {"approved": [0, 1]}`, `{verdict:none}`, `verdict has nothing`},
		{`decision := {"verdict": 1}`, `{verdict:none}`, `verdict has 1`},
		{`decision := "deny"`, `{verdict:none}`, `needs an object`},
		{`decision := false`, `{verdict:none}`, `needs an object`},
		{`decision := {"verdict": "none", "approved": [0, 1, 2]}`, `{verdict:none}`, `approved has 2`},
		{`decision := {"verdict": "none", "approved": ["0"]}`, `{verdict:none}`, `approved has "0"`},
		{`decision := {"verdict": "none", "approved": [0.5]}`, `{verdict:none}`, `approved has 0.5`},
		{`decision := {"verdict": "none", "approved": [0, 1], "withheld": {"a": 1}}`, `{verdict:none}`, `an array or a set`},
		{`decision := {"verdict": "deny", "reasons": "why"}`, `{verdict:deny}`, `reasons has "why"`},
		{`decision := {"verdict": "deny", "reasons": [{"message": "m", "segment": -1}]}`, `{verdict:deny,reasons:[{message:m}]}`, `segment has -1`},
		{`decision := {"verdict": "deny"} if to_number(input.tool) > 1`, `{verdict:none}`, `main.rego:2: eval_builtin_error: to_number`},
		{"decision := {\"verdict\": v} if some v in [\"ask\", \"deny\"]", `{verdict:deny}`, `main.rego:2: eval_conflict_error`},
	} {
		got, err := loadRules(t, c.rules).Decide(t.Context(), inputOf("ls", "git"), map[string]any{"answer": "ask"}, Options{})
		if brief(got) != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.rules, brief(got), c.want)
		}
		if (err == nil) != (c.wantError == "") || err != nil && !strings.Contains(err.Error(), c.wantError) {
			t.Errorf("%s\n got the error %v\nwant %q", c.rules, err, c.wantError)
		}
	}
}

func TestPrint(t *testing.T) {
	b := loadRules(t, `decision := {"verdict": "ask"} if print("program:", input.segments[0].program, input.absent)`)
	var printed strings.Builder
	for _, options := range []Options{{}, {Print: &printed}} {
		if got, err := b.Decide(t.Context(), inputOf("ls"), nil, options); err != nil || got.Verdict != document.Ask {
			t.Errorf("got %v, %v", got, err)
		}
	}
	if want := "program: ls <undefined>\n"; printed.String() != want {
		t.Errorf("printed %q, want %q", printed.String(), want)
	}
}

func TestHungerForMemoryIsStopped(t *testing.T) {
	const megabyte = `k := concat("", ["a" | some _ in numbers.range(1, 1000)]); m := replace(k, "a", k); `
	for _, condition := range []string{
		megabyte + `count([concat(m, [format_int(i, 10), ""]) | some i in numbers.range(1, 100000)]) == 0`,
		megabyte + `concat(m, split(m, "")) == ""`,
		`r := numbers.range(1, 100000); array.flatten([r | some _ in r]) == []`,
		`bits.lsh(1, 1000000000000) == 0`,
	} {
		b := loadRules(t, `decision := {"verdict": "none"} if {`+condition+`}`)
		if _, err := b.Decide(t.Context(), inputOf("ls"), nil, Options{}); err == nil || !strings.Contains(err.Error(), "MB of memory") {
			t.Errorf("%s: got %v", condition, err)
		}
	}
}

func TestSchemaReadsNoFile(t *testing.T) {
	url := "file://" + filepath.ToSlash(writeFiles(t, map[string]string{"schema.json": `{"type": "object"}`}))
	for call, refused := range map[string]bool{
		`json.match_schema({}, {"type": "object", "description": "file: none"})`:         false,
		`json.match_schema({}, {"$ref": "URL/schema.json"})`:                             true,
		`json.verify_schema({"allOf": [{"$ref": "URL/schema.json"}]})`:                   true,
		`json.verify_schema(json.marshal({"$ref": "URL/schema.json"}))`:                  true,
		`json.verify_schema({"$id": "URL/main.json", "items": {"$ref": "schema.json"}})`: true,
	} {
		b := loadRules(t, `decision := {"verdict": "ask"} if `+strings.ReplaceAll(call, "URL", url)+"[0]")
		got, err := b.Decide(t.Context(), inputOf("ls"), nil, Options{})
		if refused != (err != nil && strings.Contains(err.Error(), "may not refer to a file")) || refused == (got.Verdict == document.Ask) {
			t.Errorf("%s: got %v, %v", call, got, err)
		}
	}
}

func TestDeadlineStopsAPolicy(t *testing.T) {
	for name, condition := range map[string]string{
		"loop":                `r := numbers.range(1, 2000); some a in r; some b in r; some c in r; [a, b] == [c, 0]`,
		"built-in that looks": `count(numbers.range(1, 10000000000)) == 0`,
		"built-in that does not": `s := concat("", ["a" | some _ in numbers.range(1, 100000)])
			regex.match("(a?){1000}b", s)`,
	} {
		b := loadRules(t, `decision := {"verdict": "none"} if {`+condition+`}`)
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		if _, err := b.Decide(ctx, inputOf("ls"), nil, Options{}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
}
