package gate

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/agent"
	"regate/internal/agent/claude"
	"regate/internal/config"
	"regate/internal/document"
)

// Where a test's files go, relative to its root.
const (
	managedFile = "etc/regate/config.json"
	userFile    = "home/.config/regate/config.json"
	userRego    = "home/.config/regate/policies/policy.rego"
	projectFile = "home/project/.regate.json"
	projectRego = "home/project/.regate/policies/policy.rego"
)

type files = map[string]string

// world is a throwaway machine with a home directory and a project.
type world struct {
	*testing.T
	root   string
	places config.Places
}

func newWorld(t *testing.T, content files) *world {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	w := &world{t, root, config.PlacesOf(filepath.Join(root, "home"), filepath.Join(root, "home", "project"))}
	w.places.Managed, w.places.System = filepath.Join(root, "etc", "regate"), filepath.Join(root, "etc")
	w.write(files{"home/project/README.md": "", "home/project/.env": "", "home/project/sub/a.txt": ""})
	w.write(content)
	return w
}

func (w *world) write(content files) {
	w.Helper()
	for name, text := range content {
		path := filepath.Join(w.root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			w.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			w.Fatal(err)
		}
	}
}

func (w *world) trust() {
	w.Helper()
	c := config.Load(context.Background(), w.places, config.Options{})
	for _, d := range c.Directories {
		if err := c.Pin(d); err != nil {
			w.Fatal(err)
		}
	}
}

var withClaude = Options{Agents: []agent.Agent{claude.Code{}}}

func (w *world) open() *Gate { return Open(w.places, withClaude) }

func (w *world) openForCall() *Gate { return OpenForCall(w.Context(), w.places, withClaude) }

func (w *world) judgeIn(g *Gate, tool, subject string) *Result {
	w.Helper()
	call, err := agent.CallOf(tool, subject)
	if err != nil {
		w.Fatal(err)
	}
	call.Agent, call.Cwd, call.PermissionMode = "claude", w.places.Project, "default"
	return g.Judge(w.Context(), call)
}

func (w *world) judge(text string) *Result { return w.judgeIn(w.open(), "Bash", text) }

// expect checks lines of the form "ANSWER command". None may be a failure of regate's own.
func (w *world) expect(lines ...string) {
	w.Helper()
	g := w.open()
	for _, line := range lines {
		want, text, _ := strings.Cut(line, " ")
		if got := w.judgeIn(g, "Bash", text); got.Answer != document.Verdict(want) || got.Failed {
			decision, _ := json.Marshal(got.Decision)
			w.Errorf("%s: got %s, want %s\n%s\n%q", text, got.Answer, want, decision, got.Notes)
		}
	}
}

// policyOf returns a bundle with a fixed decision, under a condition.
func policyOf(decision, condition string) string {
	return "package regate\n\ndecision := " + decision + " if {\n" + condition + "\n}\n"
}

const (
	approveAll = `{"verdict": "none", "approved": [s.index | some s in input.segments]}`
	denyAll    = `{"verdict": "deny", "reasons": ["no"]}`
)

// glob returns the names of the files that match a pattern. There must be some.
func (w *world) glob(pattern string) []string {
	w.Helper()
	names, _ := fs.Glob(os.DirFS(w.root), pattern)
	if len(names) == 0 {
		w.Fatal("no file matches", pattern)
	}
	return names
}
