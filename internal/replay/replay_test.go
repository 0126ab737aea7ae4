package replay

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"regate/internal/agent/claude"
	"regate/internal/config"
	"regate/internal/gate"
)

// machine is a throwaway home directory with one project.
type machine struct {
	testing.TB
	places config.Places
}

func newMachine(tb testing.TB) machine {
	tb.Helper()
	home, err := filepath.EvalSymlinks(tb.TempDir())
	if err != nil {
		tb.Fatal(err)
	}
	m := machine{tb, config.PlacesOf(home, filepath.Join(home, "project"))}
	m.places.Managed, m.places.System = filepath.Join(home, "etc"), filepath.Join(home, "etc")
	m.write("project/README.md", "")
	return m
}

func (m machine) write(name, text string) string {
	m.Helper()
	path := filepath.Join(m.places.Home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		m.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		m.Fatal(err)
	}
	return path
}

// outcomes are the client's records of how a call was settled.
var outcomes = map[string]string{
	"prompted": `{"decision":"accept","source":"user_temporary"}`,
	"declined": `{"decision":"reject","source":"user_reject"}`,
	"ran":      `{"decision":"accept","source":"config"}`,
	"refused":  `{"decision":"reject","source":"config"}`,
	"unknown":  `null`,
}

// transcript makes a session from lines of the form "OUTCOME command".
func transcript(session, cwd string, calls ...string) string {
	var text strings.Builder
	for i, call := range calls {
		outcome, command, _ := strings.Cut(call, " ")
		input, _ := json.Marshal(map[string]string{"command": command})
		fmt.Fprintf(&text, `{"type":"assistant","uuid":%q,"cwd":%q,"message":{"content":[{"type":"tool_use","id":"%d","name":"Bash","input":%s}]}}`+"\n",
			session, cwd, i, input)
		fmt.Fprintf(&text, `{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"%d"}]},"permissionDecision":%s}`+"\n",
			i, outcomes[outcome])
	}
	return text.String()
}

func (m machine) replay(candidate *gate.Gate, tally func(Judged)) Skipped {
	m.Helper()
	history, err := Find(claude.Code{}, filepath.Join(m.places.Home, "history"))
	if err != nil {
		m.Fatal(err)
	}
	skipped, err := history.Replay(m.Context(), gate.Open(m.places, gate.Options{}), candidate, tally)
	if err != nil {
		m.Fatal(err)
	}
	return skipped
}

func (m machine) report(candidate *gate.Gate) *Report {
	m.Helper()
	r := NewReport(candidate != nil)
	r.Finish(0, m.replay(candidate, r.Add), 10)
	return r
}

func TestReport(t *testing.T) {
	m := newMachine(t)
	m.write("history/a.jsonl", transcript("a", m.places.Project,
		"prompted ls", "ran ls", "unknown ls", "declined pwd",
		"ran git reset --hard", "prompted git reset --hard",
		"ran rm -rf /", "refused rm -rf /",
		"prompted acme --password hunter2", "prompted ls && acme", "prompted acme", "prompted cat $(acme)",
	)+`{"type":"user","permissionMode":"plan"}`+"\n"+transcript("b", m.places.Project, "prompted (ls)"))
	r := m.report(nil)
	got := fmt.Sprint(r.Commands, r.Verdicts, r.Prompts, r.PromptsSaved, r.DeclinedApproved, r.PromptsAdded, r.Blocked, r.Unrecorded["allow"])
	if want := "13 map[allow:5 ask:2 deny:2 none:4] 8 1 1 1 1 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	var causes []string
	for _, c := range r.Causes {
		causes = append(causes, fmt.Sprintf("%d %s %s: %s", c.Count, c.Verdict, c.Subject, c.Why))
	}
	want := []string{"3 none acme: uncatalogued", "2 ask git reset: irreversible", "2 deny rm: wipe", "1 none cat: unresolved"}
	if !slices.Equal(causes, want) || r.Causes[0].Example != "acme --password MASKED" {
		t.Errorf("got %q, with the example %q", causes, r.Causes[0].Example)
	}
}

func TestFilesAsTheyAreFound(t *testing.T) {
	m := newMachine(t)
	session := func(name string) string { return transcript(name, m.places.Project, "prompted ls") }
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(session("wide"))
	m.write("history/wide.jsonl", wide)
	m.write("history/windows.jsonl", "\ufeff"+strings.ReplaceAll(session("windows"), "\n", "\r\n"))
	m.write("history/damaged.jsonl", "{\"type\":\"assis\n\x00\xff\n\n"+session("first")+`{"type":`)
	m.write("history/deep/resumed.jsonl", session("first")+session("second"))
	m.write("history/notes.txt", "not read")
	m.write("history/debug.jsonl", "not read")
	logged := `{"version":1,"input":{%s,"cwd":%[2]q,"project":%[2]q},"result":{"verdict":"ask","answer":"ask"}}` + "\n"
	m.write("history/decisions.jsonl", fmt.Sprintf(logged, `"tool":"Bash","command":"ls"`, m.places.Project)+
		fmt.Sprintf(logged, `"tool":"Bash","command":"ls","truncated":true`, m.places.Project)+
		fmt.Sprintf(logged, `"tool":"Read","targets":[".env"]`, m.places.Project))
	r := m.report(nil)
	if got := fmt.Sprintf("%d %d %+v", r.PromptsSaved, r.OtherCalls, r.Skipped); got != "5 1 {DamagedLines:3 Repeated:1 Incomplete:1 Unreadable:[]}" {
		t.Errorf("got %s", got)
	}
}

func TestEachProjectHasItsOwnConfiguration(t *testing.T) {
	m := newMachine(t)
	strict := filepath.Dir(m.write("strict/.regate.json", `{"commands": [{"command": "ls", "deny": {}}]}`))
	m.write("history/a.jsonl", transcript("a", strict, "ran ls"))
	m.write("history/b.jsonl", transcript("b", m.places.Project, "ran ls"))
	if r := m.report(nil); r.Verdicts["deny"] != 1 || r.Verdicts["allow"] != 1 {
		t.Errorf("got %v", r.Verdicts)
	}
}

func TestCandidate(t *testing.T) {
	m := newMachine(t)
	denying := func(program string) string {
		return fmt.Sprintf("package regate\n\ndecision := {\"verdict\": \"deny\", \"reasons\": [{\"rule\": \"no-%s\", \"message\": \"no\"}]} "+
			"if input.segments[_].program == %[1]q\n", program)
	}
	inForce := filepath.Dir(m.write(".config/regate/policies/policy.rego", denying("pwd")))
	candidate := m.write("candidate.rego", denying("ls"))
	m.write("history/a.jsonl", transcript("a", m.places.Project, "ran pwd", "ran ls", "ran date", "ran ls"))
	for replaces, want := range map[string]string{
		"":      "[{{allow deny ls} [no-ls] 2}]",
		inForce: "[{{allow deny ls} [no-ls] 2} {{deny allow pwd} [no-pwd] 1}]",
	} {
		r := m.report(gate.Open(m.places, gate.Options{Bundle: candidate, Replaces: replaces}))
		if got := fmt.Sprint(r.Changes); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// BenchmarkReplay judges distinct commands, of the kinds and length that agents write.
func BenchmarkReplay(b *testing.B) {
	kinds := []string{
		"git log --oneline -%d | head -20", "cd src && grep -rn 'name%d' . --include='*.go' | sort | uniq -c",
		"go test ./pkg%d/... 2>&1 | tail -30", "git add -A && git commit -m \"$(cat <<'EOF'\nFix case %d\nEOF\n)\"",
		"sed -n '1,%dp' README.md", "for f in a b c; do wc -l $f%d.txt; done", "gh pr view %d --json title --jq .title",
	}
	m := newMachine(b)
	calls := make([]string, b.N)
	for i := range calls {
		calls[i] = "prompted " + fmt.Sprintf(kinds[i%len(kinds)], i+1)
	}
	m.write("history/a.jsonl", transcript("a", m.places.Project, calls...))
	b.ResetTimer()
	if r := m.report(nil); r.Commands != b.N {
		b.Fatalf("replayed %d of %d", r.Commands, b.N)
	}
}
