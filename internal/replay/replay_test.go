package replay

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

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
	"hooked":   `{"decision":"accept","source":"hook"}`,
	"rejected": `null,"toolUseResult":"User rejected tool use"`,
	"unknown":  `null`,
}

// transcript makes a session from lines of the form "OUTCOME command".
func transcript(session, cwd string, calls ...string) string {
	var text strings.Builder
	for i, call := range calls {
		outcome, command, _ := strings.Cut(call, " ")
		input, _ := json.Marshal(map[string]string{"command": command})
		fmt.Fprintf(&text, `{"type":"assistant","uuid":%q,"sessionId":%[1]q,"cwd":%q,"message":{"content":[{"type":"tool_use","id":"%d","name":"Bash","input":%s}]}}`+"\n",
			session, cwd, i, input)
		fmt.Fprintf(&text, `{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"%d"}]},"permissionDecision":%s}`+"\n",
			i, outcomes[outcome])
	}
	return text.String()
}

func (m machine) history() *History {
	m.Helper()
	history, err := Find(claude.Code{}, filepath.Join(m.places.Home, "history"))
	if err != nil {
		m.Fatal(err)
	}
	return history
}

func (m machine) replay(history *History, trials []Trial, tally func(Judged)) Skipped {
	m.Helper()
	skipped, err := history.Replay(m.Context(), trials, tally)
	if err != nil {
		m.Fatal(err)
	}
	return skipped
}

func (m machine) gate() *gate.Gate { return gate.Open(m.places, gate.Options{}) }

func (m machine) report(candidate *gate.Gate) *Report {
	m.Helper()
	r, trials := NewReport(candidate != nil), []Trial{{Gate: m.gate()}}
	if candidate != nil {
		trials = append(trials, Trial{Gate: candidate})
	}
	r.Finish(0, m.replay(m.history(), trials, func(j Judged) { r.Add(j.Outcomes[len(trials)-1], j.Outcomes[0]) }), 10)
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

func TestFigures(t *testing.T) {
	for _, c := range []struct{ mode, call, want string }{
		{"default", "prompted ls", "prompts saved"},
		{"default", "prompted acme", "prompts left"},
		{"default", "declined ls", "prompts declined"},
		{"default", "rejected ls", "prompts declined"},
		{"default", "ran ls", ""},
		{"default", "ran git reset --hard", "added"},
		{"default", "unknown ls", "unrecorded possibly-saved"},
		{"acceptEdits", "unknown git reset --hard", "unrecorded possibly-left possibly-added"},
		{"default", "unknown rm -rf /", "unrecorded possibly-left blocked"},
		{"default", "declined rm -rf /", "prompts left"},
		// A hook's approval hides what the agent would have done.
		{"default", "hooked ls", "unrecorded possibly-saved"},
		{"default", "hooked git reset --hard", "unrecorded possibly-left added"},
		// These modes have no prompt to save, and every ask is a new one.
		{"bypassPermissions", "unknown ls", ""},
		{"bypassPermissions", "hooked ls", ""},
		{"bypassPermissions", "unknown git reset --hard", "added"},
		{"bypassPermissions", "prompted git reset --hard", "prompts left"},
		{"dontAsk", "unknown ls", ""},
		{"auto", "unknown git reset --hard", "added"},
		{"plan", "unknown (ls)", "unrecorded possibly-left"},
	} {
		m := newMachine(t)
		m.write("history/a.jsonl", fmt.Sprintf(`{"type":"user","permissionMode":%q}`+"\n", c.mode)+transcript("a", m.places.Project, c.call))
		got := []string{"no call"}
		m.replay(m.history(), []Trial{{Gate: m.gate()}}, func(j Judged) {
			got = slices.DeleteFunc(FigureNames(), func(name string) bool {
				return FigureNamed(name) < Prompts || !j.Outcomes[0].Figures.Has(FigureNamed(name))
			})
		})
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s in %s: got %q, want %q", c.call, c.mode, got, c.want)
		}
	}
}

// mixed returns a seeded history of everyday calls, some of them joined, with the given outcomes.
func mixed(seed uint64, calls int, outcomes ...string) (history []string) {
	commands := []string{
		"ls", "pwd", "git status", "git log | head", "go test ./...", "go test ./a", "make test", "git add .", "git commit -m a", "git commit -m b", "git switch main", "git push origin topic",
		"git reset --hard", "rm -rf /", "cat ~/src/lib/a/x.go", "cat ~/src/lib/b/y.go", "grep -r x /opt/tool", "acme list", "acme list a1", "acme sync",
		"curl https://docs.example.com/a", "npm ci", "python3 -c 1", "acme list > out.txt", "git stash",
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for range calls {
		call := outcomes[random.IntN(len(outcomes))] + " " + commands[random.IntN(len(commands))]
		for random.IntN(3) == 0 {
			call += " && " + commands[random.IntN(len(commands))]
		}
		history = append(history, call)
	}
	return history
}

func TestEveryFigureOpens(t *testing.T) {
	m := newMachine(t)
	m.write("history/a.jsonl", transcript("a", m.places.Project, mixed(1, 150, "prompted", "declined", "ran", "unknown", "hooked")...))
	r := m.report(nil)
	want := map[string]int{
		"commands": r.Commands, "allow": r.Verdicts["allow"], "none": r.Verdicts["none"], "ask": r.Verdicts["ask"], "deny": r.Verdicts["deny"],
		"prompts": r.Prompts, "saved": r.PromptsSaved, "declined": r.DeclinedApproved, "added": r.PromptsAdded, "blocked": r.Blocked,
		"possibly-saved": r.PossiblySaved, "possibly-added": r.PossiblyAdded,
	}
	want["rm"] = r.Verdicts["deny"]
	opened := map[string]*Report{}
	for name := range want {
		opened[name] = NewReport(false)
		opened[name].Open(name)
	}
	m.replay(m.history(), []Trial{{Gate: m.gate()}}, func(j Judged) {
		for _, r := range opened {
			r.Add(j.Outcomes[0], j.Outcomes[0])
		}
	})
	for name, count := range want {
		listed := 0
		opened[name].Finish(0, Skipped{}, 0)
		for _, call := range opened[name].Listed {
			listed += call.Count
		}
		if listed != count || count == 0 {
			t.Errorf("%s is %d, and lists %d", name, count, listed)
		}
	}
}

func TestPresetsTogetherAsApart(t *testing.T) {
	m := newMachine(t)
	m.write("history/a.jsonl", transcript("a", m.places.Project, mixed(2, 40, "prompted")...))
	g := m.gate()
	var trials []Trial
	for _, preset := range slices.Concat(Ladder(), []string{"none"}, Ladder()) {
		trials = append(trials, Trial{g, preset})
	}
	together := make([][]Figure, len(trials))
	m.replay(m.history(), trials, func(j Judged) {
		for i, o := range j.Outcomes {
			together[i] = append(together[i], o.Figures)
		}
	})
	for i, trial := range trials {
		m.write(".config/regate/config.json", PresetKeys(trial.Preset))
		var apart []Figure
		m.replay(m.history(), []Trial{{Gate: m.gate()}}, func(j Judged) { apart = append(apart, j.Outcomes[0].Figures) })
		if !slices.Equal(together[i], apart) {
			t.Errorf("trying %s differs from configuring it", trial.Preset)
		}
	}
}

func TestRecentCallsComeInOrder(t *testing.T) {
	m := newMachine(t)
	for age, name := range []string{"c", "a", "b"} {
		path := m.write("history/"+name+".jsonl", transcript(name, m.places.Project, "ran echo 1", "ran echo 2", "ran echo 3"))
		if err := os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, -age)); err != nil {
			t.Fatal(err)
		}
	}
	history, got := m.history(), ""
	history.Recent(5)
	skipped := m.replay(history, []Trial{{Gate: m.gate()}}, func(j Judged) { got += j.Session + strings.TrimPrefix(j.Call.Command, "echo ") })
	if got != "c1c2c3a1a2" || len(skipped.Unreadable) > 0 {
		t.Errorf("got %s, and %+v", got, skipped)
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
