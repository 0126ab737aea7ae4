package analysis_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/author/fixture"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/policy"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtinStore(testing.TB) catalog.Store { return policy.BuiltinCatalog() }

// setting is the fixtures' machine, with links and odd names added.
func setting(t testing.TB) analysis.Setting {
	files := fixture.Files()
	maps.Copy(files, map[string]string{
		fixture.Project + "/out": "-> ../other", fixture.Project + "/innocent.txt": "-> ../.ssh/id_ed25519",
		fixture.Project + "/code": "-> src", fixture.Project + "/loop": "-> loop", fixture.Project + "/odd/-delete": "",
		fixture.Project + "/bare/HEAD": "", fixture.Project + "/bare/objects/": "",
	})
	return analysis.Setting{
		Catalog: catalog.New(builtinStore(t)), Disk: paths.Memory(files), Home: fixture.Home, Project: fixture.Project,
		Getenv: func(string) string { return "" },
	}
}

func analyze(t testing.TB, s analysis.Setting, script string) (*document.Input, error) {
	return analysis.Analyze(t.Context(), document.Call{Tool: "Bash", Shell: document.Bash, Command: script, Cwd: fixture.Project}, s)
}

func summary(input *document.Input) string {
	var text strings.Builder
	for _, s := range input.Segments {
		fmt.Fprintf(&text, "\t%d %q in %s %v\n", s.Index, s.Argv, strings.TrimPrefix(s.Cwd, input.Cwd+"/"), s.Unknowns)
	}
	return text.String()
}
