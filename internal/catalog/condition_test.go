package catalog

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"regate/internal/analysis/command"
)

const conditionEntries = `{"catalog": {
	"pack": {"about": "x", "switches": "-c", "flags": {"-f|--file": "read"}, "when": [{"with": "-c", "roles": {"-f": "write"}}]},
	"copy": {"about": "x", "syntax": "assignments", "options": "--bs", "flags": {"--of": "write"}},
	"build": {"about": "x", "syntax": "msbuild", "switches": "--nologo", "options": "-p|--property -m?", "operands": ["read"]},
	"fetch": {"about": "x", "flags_end_values": true, "options": "--level", "flags": {"--shell": "code"}, "operands": ["name"],
		"effects": ["install"], "when": [{"first_operand_in": "bin", "clears": ["install"]}]},
	"count": {"about": "x", "operands": ["text..."], "when": [{"first_operand": "^n", "output": {"kind": "number"}}]},
	"show": {"about": "x", "syntax": "text", "effects": ["secret"], "when": [{"operand_not": "=", "clears": ["secret"]}]}
}}`

func TestConditionsAndAssignments(t *testing.T) {
	expect(t, New(packed(t, conditionEntries)), map[string]string{
		"pack -f a":               "read:a",
		"pack -cf a":              "write:a",
		"copy of=a bs=1":          "write:a text:1",
		"copy to=a":               ":a uncatalogued",
		"build -p:A=b:c -m:1 x":   "text:A=b:c text:1 read:x",
		"build /nologo /p:A=b /x": "text:A=b read:/x",
		"build --property:A=b":    "text:A=b",
		"build -q:1":              "uncatalogued",
		"build -- /p:A":           "read:/p:A",
		"fetch here":              "name:here",
		"fetch other":             "name:other install",
		"fetch --level 1 here":    "text:1 name:here uncatalogued",
		"fetch --level --shell=x": "code:x install uncatalogued",
		"count n":                 "text:n prints:number",
		"count n$x":               "text:n$x prints:unknown",
		"show a=1":                "text:a=1 secret",
		"show ls a$x":             "text:ls text:a$x",
		"show a=1 a$x":            "text:a=1 text:a$x unresolved",
	})
}

func packed(t *testing.T, text string) Store {
	t.Helper()
	var data map[string]any
	if err := json.Unmarshal([]byte(text), &data); err != nil {
		t.Fatal(err)
	}
	store, err := Pack(data)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

// expect checks each command's roles, effects, unknowns and output. In a word, "$" starts a part that is not known.
func expect(t *testing.T, c *Catalog, wants map[string]string) {
	t.Helper()
	for line, want := range wants {
		fields := strings.Fields(line)
		var args []command.Word
		for _, field := range fields[1:] {
			word := command.Lit(field)
			if prefix, _, open := strings.Cut(field, "$"); open {
				word = command.Word{Text: field, Certainty: command.Opaque, Prefix: prefix}
			}
			args = append(args, word)
		}
		d := c.Describe(fields[0], args, func(w command.Word) bool { return w.Text == "bin/here" })
		var got []string
		for _, use := range d.Uses {
			got = append(got, fmt.Sprint(use.Role, ":", use.Word.Text))
		}
		for _, effect := range d.Effects {
			got = append(got, string(effect))
		}
		for _, unknown := range d.Unknowns {
			got = append(got, string(unknown.Kind))
		}
		if d.Prints != "" {
			got = append(got, "prints:"+d.Prints)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
