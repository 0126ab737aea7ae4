package target_test

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"regate/internal/analysis"
	"regate/internal/analysis/paths"
	"regate/internal/author/fixture"
	"regate/internal/catalog"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

var builtin = sync.OnceValues(func() (catalog.Store, error) {
	files, err := source.Read("../../../policies")
	if err != nil {
		return "", err
	}
	parsed, err := compile.Parse(files)
	if err != nil {
		return "", err
	}
	return catalog.Pack(parsed.Data)
})

func entries(t *testing.T) *catalog.Catalog {
	t.Helper()
	blobs, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	return catalog.New(blobs)
}

// with holds files, and variables as "$NAME".
type with map[string]string

// row wants a field of the target of the program's last segment. Lists are joined by spaces, and "?" is absent.
type row struct {
	command, want string
	with          with
}

func check(t *testing.T, field string, base with, rows []row) {
	t.Helper()
	for _, r := range rows {
		spec := fixture.Spec{Command: r.command, Files: map[string]string{}, Env: map[string]string{}}
		all := with{}
		maps.Copy(all, base)
		maps.Copy(all, r.with)
		for name, content := range all {
			if variable, ok := strings.CutPrefix(name, "$"); ok {
				spec.Env[variable] = content
			} else {
				spec.Files[name] = content
			}
		}
		input, err := fixture.Document(spec, entries(t))
		if err != nil {
			t.Fatal(err)
		}
		// A command may mark the segment that is meant by setting M.
		meant := input.Segments[len(input.Segments)-1]
		for _, s := range slices.Backward(input.Segments) {
			if s.Env["M"] != "" {
				meant = s
			}
		}
		var fields map[string]json.RawMessage
		encoded, _ := json.Marshal(meant.Target)
		if err := json.Unmarshal(encoded, &fields); err != nil {
			t.Fatal(err)
		}
		got := "?"
		if raw, ok := fields[field]; ok {
			got = strings.ReplaceAll(strings.Trim(string(raw), `[]"`), `","`, " ")
		}
		if got != r.want {
			t.Errorf("%s with %q: %s is %q, want %q", r.command, r.with, field, got, r.want)
		}
	}
}

type watchedDisk struct {
	paths.FS
	read *[]string
}

func (d watchedDisk) ReadFile(name string) ([]byte, error) {
	*d.read = append(*d.read, name)
	return d.FS.ReadFile(name)
}

func TestFilesAreReadOnlyWhenNeeded(t *testing.T) {
	for command, want := range map[string]int{
		"git status && git log -3 && git diff":     0,
		"git add . && git checkout -b topic":       0,
		"kubectl config current-context; npm ls":   0,
		"kubectl --context a -n b get pods":        0,
		"aws s3 ls":                                0,
		"kubectl get pods; kubectl delete pod web": 1,
	} {
		spec := fixture.Spec{Command: command, Context: "dev"}
		call, _ := spec.Call()
		setting, read := spec.Setting(entries(t)), []string{}
		setting.Disk = watchedDisk{setting.Disk, &read}
		if _, err := analysis.Analyze(context.Background(), call, setting); err != nil || len(read) != want {
			t.Errorf("%s: read %q (%v), want %d files", command, read, err, want)
		}
	}
}

// A bundle's own entry may say `target` and nothing of what it changes.
func TestAnEntryWithoutChangesIsNotTakenToChangeNothing(t *testing.T) {
	own, err := catalog.Pack(map[string]any{"catalog": map[string]any{
		"hop":  map[string]any{"target": "kubernetes", "effects": []string{"system"}},
		"swap": map[string]any{"target": "git", "effects": []string{"write"}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	store, _ := builtin()
	for command, known := range map[string]bool{
		"ls && kubectl delete pod a": true, "hop && kubectl delete pod a": false, "ls && git push": true, "swap && git push": false,
	} {
		input, err := fixture.Document(fixture.Spec{Command: command, Context: "dev"}, catalog.New(own, store))
		if err != nil {
			t.Fatal(err)
		}
		if got := input.Segments[1].Target; (got.Context != "" || got.Branches != nil) != known {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}
