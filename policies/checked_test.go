package policies

import (
	"maps"
	"slices"
	"testing"

	"regate/internal/author/fixture"
	"regate/internal/catalog"
	"regate/internal/document"
)

// looksHarmless reports whether a segment only reads or asks, or is a step of working on a project.
func looksHarmless(s document.Segment) bool {
	isStep := slices.ContainsFunc(s.Tags, func(tag string) bool {
		return slices.Contains([]string{"build", "test", "lint", "format", "task", "files", "record"}, tag)
	})
	return len(s.Unknowns) == 0 && !slices.ContainsFunc(s.Effects, func(effect document.Effect) bool {
		isLocal := effect == document.EffectWrite || effect == document.EffectDelete || effect == document.EffectRunProjectCode
		return effect != document.EffectRemoteRead && (!isStep || !isLocal)
	})
}

// approvesAnExample returns an example that only the lack of a check keeps from being approved, or "".
func approvesAnExample(t *testing.T, entry catalog.Entry, packed *catalog.Catalog) string {
	spec := fixture.Spec{Tool: "Bash"}
	if entry.Syntax == catalog.SyntaxCmdlet {
		spec.Tool = "PowerShell"
	}
	for _, spec.Command = range slices.Sorted(maps.Keys(entry.AllExamples())) {
		input, err := fixture.Document(spec, packed)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(input.Segments, func(s document.Segment) bool { return s.Unverified }) &&
			!slices.ContainsFunc(input.Segments, func(s document.Segment) bool { return !looksHarmless(s) }) {
			return spec.Command
		}
	}
	return ""
}

// Without this test, a new entry would pass its examples and then approve nothing.
func TestCatalogSaysHowAnEntryWasChecked(t *testing.T) {
	entries, packed := load(t)
	root, _ := data()
	plain, _ := root["plain"].(map[string]any)
	for name, entry := range entries {
		page := packed.Page(name)
		if _, listed := plain[name]; listed || page == nil || page.CheckedBy != catalog.Unchecked {
			continue
		}
		t.Run(name, func(t *testing.T) {
			if example := approvesAnExample(t, entry, packed); example != "" {
				t.Errorf(`the presets will not approve %[2]q, since nothing says how the entry was checked. Do one of these:
run it: add %[1]s to policies/verified/data.yaml, and its package to verify/packages.txt or verify/sources.txt; then make verify VERIFYFLAGS='-p %[1]s'
read its manual: list its plain forms in policies/plain/data.yaml, such as "%[1]s: [--version, list --json]"
let it only object: add "%[1]s: []" to policies/plain/data.yaml`, name, example)
			}
		})
	}
}
