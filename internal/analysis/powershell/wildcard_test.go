package powershell_test

import (
	"slices"
	"testing"

	"regate/internal/analysis/paths"
	"regate/internal/analysis/paths/ntfs"
	"regate/internal/analysis/powershell"
	"regate/internal/limit"
)

func TestWildcard(t *testing.T) {
	unix := paths.New(paths.Memory(map[string]string{"/p/.env": "", "/p/a.env": "", "/p/[id]/x": ""}), &limit.Budget{}, paths.Layout{Cwd: "/p"})
	windows := paths.New(ntfs.New(map[string]string{
		"C:/p/.env": "", "C:/p/src/a.go": "", "C:/p/src/b.GO": "", "C:/p/out": `-> C:\other`, "C:/other/note.txt": "",
	}, nil), &limit.Budget{}, paths.Layout{Cwd: "C:/p"})
	for _, c := range []struct {
		r       *paths.Resolver
		pattern string
		hidden  bool
		want    []string
	}{
		{unix, "*ENV", false, []string{"a.env"}},
		{unix, "*env", true, []string{".env", "a.env"}},
		{unix, ".en[v]", false, []string{".env"}},
		{unix, "[id]/x", false, []string{"[id]/x"}},
		{windows, "*env", false, []string{".env"}},
		{windows, "SRC/*.go", false, []string{"SRC/a.go", "SRC/b.GO"}},
		{windows, "o?t/NOTE.txt", false, []string{"out/NOTE.txt"}},
	} {
		if got := powershell.Wildcard(c.r, c.r.Cwd(), c.pattern, c.hidden); !slices.Equal(got.Names, c.want) {
			t.Errorf("%s: got %q, want %q", c.pattern, got.Names, c.want)
		}
	}
	if !powershell.Wildcard(windows, "C:/p", "//host/share/*", false).Partial {
		t.Error("a share was taken to be empty")
	}
}
