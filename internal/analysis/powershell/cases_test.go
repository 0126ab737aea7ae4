package powershell_test

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/agent"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/paths/ntfs"
	"regate/internal/author/cases"
	"regate/internal/config"
	"regate/internal/gate"
)

// machine is a made-up disk with a home directory, and a project in that.
type machine struct {
	home string
	disk paths.FS
}

func homeFiles(home string, more map[string]string) map[string]string {
	for name := range strings.SplitSeq("other/note.txt,.ssh/id_ed25519,.aws/credentials,.bashrc", ",") {
		more[home+"/"+name] = ""
	}
	for name := range strings.SplitSeq(".git/HEAD,.claude/,README.md,package.json,data.json,app.log,.env,server.key,"+
		"src/a.go,src/b.go,docs/my notes.md,odd/a.txt,odd/--pre=sh", ",") {
		more[home+"/project/"+name] = ""
	}
	more[home+"/project/out"], more[home+"/project/innocent.txt"] = "-> ../other", "-> ../.ssh/id_ed25519"
	return more
}

var (
	unix    = machine{"/home/dev", paths.Memory(homeFiles("/home/dev", map[string]string{"/etc/passwd": ""}))}
	windows = machine{`C:\Users\dev`, ntfs.New(
		homeFiles("C:/Users/dev", map[string]string{"C:/Windows/win.ini": "", "D:/data/a.txt": ""}),
		map[string]string{"ENV~1": ".env", "GIT~1": ".git"},
	)}
)

// judge returns a function that gives the whole of regate's judgement on the machine.
func (m machine) judge(t testing.TB, preset string) func(tool, subject string) *gate.Result {
	dir := t.TempDir()
	file := filepath.Join(dir, "config.json")
	if err := os.WriteFile(file, []byte(`{"outside": "ask", "preset": "`+cmp.Or(preset, "read-only")+`"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	places := config.PlacesOf(dir, dir)
	places.Home, places.Project, places.Managed, places.System = m.home, m.home+"/project", dir+"/none", dir+"/none"
	g := gate.Open(places, gate.Options{Config: file, Disk: m.disk})
	return func(tool, subject string) *gate.Result {
		call, err := agent.CallOf(tool, subject)
		if err != nil {
			t.Fatal(err)
		}
		call.Cwd, call.PermissionMode = places.Project, "default"
		return g.Judge(context.Background(), call)
	}
}

type testCase struct{ want, tool, preset, text string }

func readCases(t testing.TB, name string) (all []testCase) {
	content, err := os.ReadFile("testdata/" + name + ".cases")
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range cases.Read(string(content)) {
		for _, line := range group.Commands {
			all = append(all, testCase{group.Want, cmp.Or(group.Setting("tool"), "Bash"), group.Setting("preset"), line.Text})
		}
	}
	return all
}

func TestCases(t *testing.T) {
	for name, m := range map[string]machine{"basic": unix, "unix": unix, "windows": windows} {
		t.Run(name, func(t *testing.T) {
			judges := map[string]func(string, string) *gate.Result{"": m.judge(t, ""), "develop": m.judge(t, "develop")}
			for _, c := range readCases(t, name) {
				got := judges[c.preset](c.tool, c.text)
				if answer := string(got.Answer); got.Failed || answer != c.want && (c.want != "not-allow" || answer == "allow") {
					why, _ := json.Marshal(append(got.Decision.Reasons, got.Decision.Obstacles...))
					t.Errorf("%s\n\tgot %s, want %s: %s", c.text, answer, c.want, why)
				}
			}
		})
	}
}

func FuzzJudge(f *testing.F) {
	for _, source := range generate(1, 50) {
		f.Add(source)
	}
	judges := []func(string, string) *gate.Result{unix.judge(f, ""), windows.judge(f, "")}
	f.Fuzz(func(t *testing.T, source string) {
		for _, judge := range judges {
			if strings.TrimSpace(source) == "" {
				return
			}
			for _, reason := range judge("PowerShell", source).Decision.Reasons {
				if reason.Rule == gate.FailureRule && !strings.Contains(reason.Message, "limit") {
					t.Error(reason.Message)
				}
			}
		}
	})
}
