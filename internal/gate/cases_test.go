package gate

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"regate/internal/analysis/paths"
	"regate/internal/author/cases"
	"regate/internal/author/fixture"
	"regate/internal/config"
	"regate/internal/limit"
)

// casesDisk holds the files that testdata/cases names.
func casesDisk(t *testing.T, name string) paths.FS {
	disk := fixture.Files()
	for _, name := range []string{
		".env.example", "server.key", "docs/my notes.md", "docs/é.md", "odd/a.txt", "odd/--pre=sh", "odd/-delete",
		"vendor/bare/HEAD", "vendor/bare/objects/", "vendor/bare/refs/",
	} {
		disk[fixture.Project+"/"+name] = ""
	}
	maps.Copy(disk, files{
		fixture.Home + "/project-old/a.txt": "", fixture.Home + "/.aws/credentials": "", fixture.Home + "/.claude/": "",
		fixture.Project + "/out": "-> ../other", fixture.Project + "/code": "-> src", fixture.Project + "/innocent.txt": "-> ../.ssh/id_ed25519",
	})
	maps.Copy(disk, files{
		fixture.Home + "/neighbour/.git/HEAD": "", fixture.Home + "/project-fix/README.md": "",
		fixture.Home + "/project-fix/.git":             "gitdir: " + fixture.Project + "/.git/worktrees/fix\n",
		fixture.Project + "/.git/worktrees/fix/gitdir": fixture.Home + "/project-fix/.git\n", fixture.Project + "/.git/worktrees/fix/HEAD": "",
	})
	for name, text := range map[string]string{
		"anew": "DROP TABLE orders;", "hello": "SELECT 1;", "all": `\ir anew.sql`, "loop": `\ir loop.sql`,
		"wide": "\xff\xfe" + strings.Join(strings.Split("DROP TABLE t", ""), "\x00") + "\x00",
		"huge": "DROP TABLE t;" + strings.Repeat(" ", limit.SQLFileBytes),
	} {
		disk[fixture.Project+"/scripts/"+name+".sql"] = text
	}
	shop, err := txtar.ParseFile("../../testdata/cases/scripts.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range shop.Files {
		disk[fixture.Home+"/shop/"+file.Name] = string(file.Data)
	}
	if filepath.Base(name) == "grants.cases" {
		maps.Copy(disk, grantsDisk())
	}
	return paths.Memory(disk)
}

func TestCases(t *testing.T) {
	names, _ := filepath.Glob("../../testdata/cases/*.cases")
	if len(names) == 0 {
		t.Fatal("no cases found")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, group := range cases.Read(string(text)) {
			settings := cmp.Or(group.Setting("config"), `{"preset": "`+cmp.Or(group.Setting("preset"), "read-only")+`"}`)
			g := New(config.Only(config.PlacesOf(fixture.Home, cmp.Or(group.Setting("project"), fixture.Project)), name, settings),
				Options{Agents: withClaude.Agents, Disk: casesDisk(t, name), Getenv: func(string) string { return "" }})
			for _, line := range group.Commands {
				call, err := fixture.Spec{Command: line.Text, Tool: group.Setting("tool"), Mode: group.Setting("mode"), Cwd: group.Setting("cwd")}.Call()
				if r := g.Judge(t.Context(), call, err); r.Failed || !slices.Contains(group.Accepted(), r.Answer) {
					t.Errorf("%s:%d: got %s, want %s: %q\n%v", name, line.Line, r.Answer, group.Want, line.Text, slices.Concat(r.Decision.Reasons, r.Decision.Obstacles))
				}
			}
		}
	}
}
