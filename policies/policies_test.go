package policies

import (
	"bytes"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"regate/internal/author/fixture"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

var update = flag.Bool("update", false, "rewrite the fixtures")

// The data is read from source, so that an edit counts before `make generate`.
var data = sync.OnceValues(func() (map[string]any, error) {
	files, err := source.Read(".")
	if err != nil {
		return nil, err
	}
	parsed, err := compile.Parse(files)
	if err != nil {
		return nil, err
	}
	return parsed.Data, nil
})

func load(t *testing.T) (map[string]catalog.Entry, *catalog.Catalog) {
	t.Helper()
	root, err := data()
	if err != nil {
		t.Fatal(err)
	}
	blobs, err := catalog.PackBuiltin(root)
	if err != nil {
		t.Error(err)
	}
	entries, _ := catalog.Entries(root)
	return entries, catalog.New(blobs)
}

func TestFixturesAreFresh(t *testing.T) {
	_, packed := load(t)
	want, err := fixture.Generate(".", packed)
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(fixture.File, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(fixture.File); !bytes.Equal(got, want) {
		t.Errorf("%s is stale; run `make generate`", fixture.File)
	}
}

func TestCatalog(t *testing.T) {
	entries, packed := load(t)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		t.Run(name, func(t *testing.T) {
			examples := entries[name].AllExamples()
			if len(examples) == 0 {
				t.Error("the entry has no example")
			}
			tool := "Bash"
			if entries[name].Syntax == catalog.SyntaxCmdlet {
				tool = "PowerShell"
			}
			for _, command := range slices.Sorted(maps.Keys(examples)) {
				input, err := fixture.Document(fixture.Spec{Command: command, Tool: tool}, packed)
				if err != nil {
					t.Fatal(err)
				}
				if problem := fixture.CheckExample(input, examples[command]); problem != nil {
					t.Errorf("%s\n\t%v", command, problem)
				}
			}
		})
	}
}

func TestRulesAreDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := os.ReadDir("regate/rules")
	if err != nil || len(rules) == 0 {
		t.Fatal("no rules found:", err)
	}
	for _, rule := range rules {
		if !strings.Contains(string(page), "| `"+rule.Name()+"` |") {
			t.Errorf("docs/rules.md has no row for %s", rule.Name())
		}
	}
	for _, effect := range document.Effects {
		if schema, _ := os.ReadFile("input.schema"); !bytes.Contains(schema, []byte(`"`+effect+`"`)) {
			t.Errorf("input.schema lacks the effect %s", effect)
		}
	}
}
