package config

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"

	"regate/internal/plumbing/jsonfile"
)

var update = flag.Bool("update", false, "rewrite docs/config.schema.json")

func parse(name, text string) *Source {
	file, err := jsonfile.Parse(name, []byte(text))
	return newSource(name, User, file, err, Options{})
}

const everyKey = `{
  "$schema": "x", "_why": 1, "comment": [], "version": 1, "enabled": true, "preset": "develop", "strict_shell": false,
  "commands": ["make test", {"command": "git", "flags_with_args": ["-C"], "deny": {"flags": ["-f"], "message": "no"},
    "allow": {"any_path": true, "subcommands": ["log", {"subcommand": "push", "ask": {"arg_regex": "(?P<a>:)(?P=a)(?<!x)"},
      "allow": {"any_path": {"position": 1}, "flags_with_any_path": ["--x"]}}]}}],
  "allowed_directories": ["~"], "safe_patterns": ["a"], "withhold_patterns": ["\\_b"], "disable_rules": ["x"], "answers": ["ask"],
  "disable_inside_sandbox": true, "project_config": "trust", "ignore_local_configs": false, "on_error": "deny",
  "log": {"enabled": false, "keep": 2}, "llm": {"enabled": true, "timeout": "3s"}, "bundles": [{"name": "a", "url": "a"}],
  "labels": {"a": "b"}, "managed_approvals_only": true
}`

const shortForms = `{"log": false, "llm": true, "bundles": [{"name": "a", "url": "a", "refresh": 0.5, "max_age": 86400}]}`

func TestShortForms(t *testing.T) {
	s := parse("f", shortForms)
	if len(s.Problems) > 0 || s.Log.On() || !s.LLM.Enabled || s.Bundles[0].Interval() != time.Second/2 || s.Bundles[0].MaxAge != "86400s" {
		t.Errorf("got %+v", s)
	}
	if s := parse("f", `{"llm": {"timeout": 2}}`); len(s.Problems) > 0 || s.LLM.Timeout != "2s" {
		t.Errorf("got %+v", s)
	}
}

// faults are files with the one problem that each has. Those marked ! are beyond what the schema can say.
var faults = map[string]string{
	`[]`:                                           `f:1:1: the file: must be an object, not a list`,
	`{"presett": "none"}`:                          `f:1:2: the file: unknown key "presett"; did you mean "preset"?`,
	`{"Preset": "none"}`:                           `f:1:2: the file: unknown key "Preset"; did you mean "preset"?`,
	`{"preset": "readonly"}`:                       `f:1:12: preset: "readonly" is not one of read-only, develop, ship, none; did you mean "read-only"?`,
	`{"enabled": "false"}`:                         `f:1:13: enabled: must be true or false, not a string`,
	`{"answers": ["ask", "none"]}`:                 `f:1:21: answers[1]: "none" is not one of allow, ask, deny`,
	`{"commands": "ls"}`:                           `f:1:14: commands: must be a list, not a string`,
	"{\"commands\": [\n  1]}":                      `f:2:3: commands[0]: must be a string, or an object, not a number`,
	`{"commands": [{}]}`:                           `f:1:15: commands[0]: "command" is missing`,
	`{"log": "off"}`:                               `f:1:9: log: must be true or false, or an object, not a string`,
	`{"llm": {"timeout": -1}}`:                     `!f:1:21: llm.timeout: must be a time`,
	`{"labels": {"a": 1}}`:                         `f:1:18: labels.a: must be a string, not a number`,
	`{"commands": [{"command": "a", "dney": {}}]}`: `f:1:32: commands[0]: unknown key "dney"; did you mean "deny"?`,
	`{"commands": [{"command": "a", "allow": {"any_path": {"position": 0}}}]}`: `f:1:67: commands[0].allow.any_path.position: must be a whole number, 1 or more`,
	`{"commands": [" "]}`:                                           `!f:1:15: commands[0]: may not be empty`,
	`{"safe_patterns": [""]}`:                                       `!f:1:20: safe_patterns[0]: may not be empty`,
	`{"safe_patterns": ["a)|(b"]}`:                                  `!f:1:20: safe_patterns[0]: error parsing regexp`,
	`{"commands": [], "commands": []}`:                              `!f:1:18: the file: "commands" is given twice`,
	`{"version": 2, "novel": 1}`:                                    `f has format 2 and this regate reads format 1: upgrade regate`,
	`{"llm": {"timeout": "soon"}}`:                                  `!f:1:21: llm.timeout: must be a time`,
	`{"bundles": [{"name": "a", "url": "https://example.test/b"}]}`: `!f:1:14: bundles[0].public_keys: a remote bundle needs a key`,
}

func TestProblems(t *testing.T) {
	if s := parse("f", everyKey); len(s.Problems) > 0 {
		t.Errorf("a sound file: %v", s.Problems)
	}
	for text, want := range faults {
		if got := parse("f", text).Problems; len(got) != 1 || !strings.HasPrefix(got[0].Error(), strings.TrimPrefix(want, "!")) {
			t.Errorf("%s:\n got %v\nwant %s", text, got, want)
		}
	}
	if got := parse("f", `{"a": 1, "preset": 2, "commands": [3, 4]}`).Problems; len(got) != 4 {
		t.Errorf("not every problem is reported: %v", got)
	}
}

func TestPatternLists(t *testing.T) {
	if s := parse("deny_patterns.json", "\ufeff[\r\n\"a\"]\r\n"); len(s.Problems) > 0 || len(s.WithholdPatterns) != 1 {
		t.Errorf("got %+v", s)
	}
	if s := parse("safe_patterns.json", `{"preset": "develop"}`); len(s.Problems) != 1 || s.Preset != "" {
		t.Errorf("got %+v", s)
	}
}

func TestSchemaAgreesWithTheDecoder(t *testing.T) {
	valid := func(text string) bool {
		results, err := rego.New(rego.Query("[valid, _] = json.match_schema(input.text, input.schema)"), rego.StrictBuiltinErrors(true),
			rego.Input(map[string]any{"text": text, "schema": string(Schema())})).Eval(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return results[0].Bindings["valid"] == true
	}
	if !valid(everyKey) || !valid(shortForms) {
		t.Error("the schema refuses a sound file")
	}
	for text, problem := range faults {
		if !strings.HasPrefix(problem, "!") && valid(text) {
			t.Errorf("the schema accepts %s", text)
		}
	}
}

func TestPublishedSchemaIsCurrent(t *testing.T) {
	path := filepath.Join("..", "..", "docs", "config.schema.json")
	if *update {
		if err := os.WriteFile(path, Schema(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if published, err := os.ReadFile(path); !bytes.Equal(bytes.ReplaceAll(published, []byte("\r"), nil), Schema()) {
		t.Errorf("%s is stale (%v): go test ./internal/config -update", path, err)
	}
}

func FuzzConfiguration(f *testing.F) {
	f.Add(everyKey)
	for text := range faults {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c := &Config{}
		c.admit(parse("f", text))
		settings := unite(c.inForce)
		if _, err := json.Marshal(settings.File); err != nil || len(c.Failures) > 0 && !settings.Enabled {
			t.Errorf("%v; failures %v, enabled %v", err, c.Failures, settings.Enabled)
		}
	})
}
