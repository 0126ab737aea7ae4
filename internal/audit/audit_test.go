package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"regate/internal/config"
	"regate/internal/document"
)

func entry(command string) Entry {
	return Entry{Input: Input{Tool: "Bash", Command: command}, Result: Result{Verdict: document.None}}
}

func record(t *testing.T, l Log, entries ...Entry) {
	t.Helper()
	for _, e := range entries {
		if err := l.Record(e); err != nil {
			t.Fatal(err)
		}
	}
}

func readAll(t *testing.T, r *Reader) (entries []Entry) {
	t.Helper()
	if err := r.Read(func(line []byte) error {
		e, err := Parse(line)
		entries = append(entries, e)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return entries
}

func subjects(entries []Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.Input.Subject())
	}
	return strings.Join(all, ", ")
}

func TestWhatIsLogged(t *testing.T) {
	l := Decisions(filepath.Join(t.TempDir(), "state"), config.Log{})
	read := func(path string, result Result) Entry {
		return Entry{Input: Input{Tool: "Read", Targets: []string{path}}, Result: result}
	}
	record(t, Log{l.Path, config.Log{Enabled: new(false)}}, entry("off"))
	record(t, l, entry("a && b"), read("quiet", Result{Verdict: document.None}), read("asked", Result{Verdict: document.Ask}),
		read("trial", Result{Verdict: document.None, Unenforced: map[string]Objection{"acme": {Verdict: document.Deny}}}))
	entries := readAll(t, l.Reader())
	if got := subjects(entries); got != "a && b, Read asked, Read trial" {
		t.Errorf("logged %s", got)
	}
	if len(entries[0].DecisionID) != 36 || entries[0].DecisionID == entries[1].DecisionID {
		t.Errorf("identifiers %q and %q", entries[0].DecisionID, entries[1].DecisionID)
	}
}

func TestOnlyTheOwnerCanRead(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file modes")
	}
	l := Decisions(t.TempDir(), config.Log{})
	for range 2 {
		record(t, l, entry("ls"))
		if info, _ := os.Stat(l.Path); info.Mode().Perm() != 0o600 {
			t.Errorf("mode %v", info.Mode())
		}
		_ = os.Chmod(l.Path, 0o644)
	}
}

func TestCredentialsReachNeitherLog(t *testing.T) {
	const command = "tool --password hunter2"
	dir := t.TempDir()
	reasons := []document.Reason{{Message: "hunter2 is odd"}}
	e := entry(command)
	e.Error, e.Result.Reasons = "bad word hunter2", reasons
	e.Result.Unenforced = map[string]Objection{"acme": {document.Ask, reasons, "hunter2"}}
	acrossTheCut := entry(strings.Repeat(" ", MaxCommand-20) + "https://me:hunter2-and-more@example.com")
	record(t, Decisions(dir, config.Log{}), e, acrossTheCut)
	doc := &document.Input{
		Command: command, Segments: []document.Segment{{Argv: strings.Fields(command)}},
		ToolInput: map[string]any{"api_key": "hunter3"},
	}
	if err := Debug(dir).Trace(Trace{Input: doc, Result: e.Result}); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{Decisions(dir, config.Log{}).Path, Debug(dir).Path} {
		if text, _ := os.ReadFile(path); strings.Contains(string(text), "hunter") || !strings.Contains(string(text), "--password MASKED") {
			t.Errorf("%s holds %.1000s", path, text)
		}
	}
	entries := readAll(t, Decisions(dir, config.Log{}).Reader())
	if !slices.Contains(entries[0].Masked, "/input/command") || entries[0].Input.Truncated || !entries[1].Input.Truncated {
		t.Errorf("flags: %+v", entries[0])
	}
	if reasons[0].Message != "hunter2 is odd" {
		t.Error("the caller's reasons were changed")
	}
}

func TestRotationKeepsTheNewest(t *testing.T) {
	l := Decisions(t.TempDir(), config.Log{MaxSize: 1, Keep: 2})
	record(t, l, entry("a"), entry("b"), entry("c"), entry("d"))
	if got := subjects(readAll(t, l.Reader())); got != "c, d" {
		t.Errorf("kept %s", got)
	}
}

func TestRotationWithTheClockSetBack(t *testing.T) {
	l := Decisions(t.TempDir(), config.Log{MaxSize: 1, Keep: 2})
	record(t, l, entry("a"), entry("b"))
	files, _ := l.Files()
	for i, path := range files {
		if err := os.Rename(path, l.stem()+time.Now().AddDate(1+i, 0, 0).Format(rotatedLayout)); err != nil {
			t.Fatal(err)
		}
	}
	record(t, l, entry("c"), entry("d"), entry("e"))
	if got := subjects(readAll(t, l.Reader())); got != "d, e" {
		t.Errorf("kept %s", got)
	}
}

func TestATornLineTakesNoOtherWithIt(t *testing.T) {
	l := Decisions(t.TempDir(), config.Log{})
	record(t, l, entry("torn"))
	whole, _ := os.ReadFile(l.Path)
	for cut := 1; cut < len(whole)-1; cut += 7 {
		if err := os.Truncate(l.Path, int64(cut)); err != nil {
			t.Fatal(err)
		}
		record(t, l, entry("next"))
		text, _ := os.ReadFile(l.Path)
		lines := strings.Split(string(text), "\n")
		if len(lines) != 3 || !json.Valid([]byte(lines[1])) {
			t.Fatalf("cut at %d: %s", cut, text)
		}
		// This is how an earlier release left them.
		if e, err := Parse([]byte(lines[0] + lines[1])); err != nil || e.Input.Command != "next" {
			t.Fatalf("cut at %d, and joined: %v", cut, err)
		}
		_ = os.WriteFile(l.Path, whole, 0o600)
	}
}

func TestIdentityIsMadeOnce(t *testing.T) {
	dir, ids := filepath.Join(t.TempDir(), "state"), make(chan string)
	for range 20 {
		go func() { ids <- Identity(dir)["id"] }()
	}
	first := <-ids
	for range 19 {
		if id := <-ids; id != first || len(id) != 36 {
			t.Errorf("ids %q and %q", first, id)
		}
	}
	if other := Identity(t.TempDir()); other["id"] == first || other["user"] == "" || other["host"] == "" {
		t.Errorf("another machine is %v", other)
	}
}

func TestReaderGoesOnAcrossRotation(t *testing.T) {
	l := Decisions(t.TempDir(), config.Log{MaxSize: 700, Keep: 2})
	r := l.Reader()
	for i := range 30 {
		a, b := fmt.Sprint("a", i), fmt.Sprint("b", i)
		record(t, l, entry(a), entry(b))
		if got := subjects(readAll(t, r)); got != a+", "+b {
			t.Fatalf("round %d: read %s", i, got)
		}
	}
}

func TestReaderWaitsForAWholeLine(t *testing.T) {
	l := Decisions(t.TempDir(), config.Log{})
	record(t, l, entry("ls"))
	whole, _ := os.ReadFile(l.Path)
	r := l.Reader()
	for _, step := range []struct{ content, want string }{{string(whole[:20]), ""}, {string(whole), "ls"}} {
		if err := os.WriteFile(l.Path, []byte(step.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := subjects(readAll(t, r)); got != step.want {
			t.Errorf("read %q, want %q", got, step.want)
		}
	}
}

// The test starts itself as each of the hooks.
func TestWholeUnderConcurrentHooks(t *testing.T) {
	const hooks, each = 50, 10
	options := config.Log{MaxSize: 200_000, Keep: 1000}
	if dir := os.Getenv("AUDIT_TEST_DIR"); dir != "" {
		for i := range each {
			record(t, Decisions(dir, options), entry(fmt.Sprint(os.Getpid(), i, strings.Repeat(" x", 5000))))
		}
		return
	}
	dir := t.TempDir()
	var running []*exec.Cmd
	for range hooks {
		hook := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		hook.Env = append(os.Environ(), "AUDIT_TEST_DIR="+dir)
		if err := hook.Start(); err != nil {
			t.Fatal(err)
		}
		running = append(running, hook)
	}
	for _, hook := range running {
		if err := hook.Wait(); err != nil {
			t.Error(err)
		}
	}
	l := Decisions(dir, options)
	distinct := map[string]bool{}
	for _, e := range readAll(t, l.Reader()) {
		distinct[e.Input.Command] = true
	}
	if files, _ := l.Files(); len(distinct) != hooks*each || len(files) < 2 {
		t.Errorf("%d entries in %d files", len(distinct), len(files))
	}
}

func TestParse(t *testing.T) {
	for _, line := range []string{``, `{`, `{}`, `[]`, `{"version":1}`, `{"version":"2.1.358"}`} {
		if _, err := Parse([]byte(line)); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", line, err)
		}
	}
	if _, err := Parse([]byte(`{"version":2,"result":7}`)); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("newer format: %v", err)
	}
}
