package gate

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"regate/internal/document"
	"regate/internal/gate/marks"
)

// remembering leaves the mark X for `echo WHO X`, and stops `echo WHO` with the marks that it sees.
func remembering(who string) string {
	return strings.ReplaceAll(`package regate
decision := {"verdict": verdict, "reasons": [concat(" ", input.session.marks) | verdict == "ask"], "marks": marks}
marks contains s.argv[2] if { some s in input.segments; s.argv[1] == "WHO" }
default verdict := "none"
verdict := "ask" if input.command == "echo WHO"
`, "WHO", who)
}

func (w *world) inSession(name, command string) *Result {
	return w.judgeIn(w.open().Remembering(marks.File{State: w.places.State, Agent: "claude", Session: name, Now: time.Now()}), "Bash", command)
}

func (w *world) sees(session, who, want string) {
	w.Helper()
	if got := w.inSession(session, "echo "+who); got.Failed || got.Decision.Reasons[0].Message != want {
		w.Errorf("in %s the %s layer sees %+v, want %q", session, who, got.Decision.Reasons, want)
	}
}

func TestEachLayerRemembersItsOwnMarks(t *testing.T) {
	w := newWorld(t, files{userRego: remembering("user"), projectRego: remembering("project"), "home/project/run.sh": "echo user scripted\n"})
	w.trust()
	w.sees("one", "user", "")
	if _, err := os.Stat(w.places.State + "/marks"); err == nil {
		t.Error("a call that leaves no mark has stored something")
	}
	for _, command := range []string{"echo user b", "echo user a; cat .env", "echo project c", "echo user denied; rm -rf ~", "bash run.sh"} {
		w.inSession("one", command)
	}
	w.sees("one", "user", "a b scripted")
	w.sees("one", "project", "c")
	w.sees("two", "user", "")
	w.expect(
		"ask rm -r ~/.local/state/regate/marks", "ask echo '{}' > ~/.local/state/regate/marks/a.json",
		"ask mv ~/.local/state ~/old", "ask echo '{}' | regate hook",
	)
}

func TestStagedRulesKeepTheirMarksToThemselves(t *testing.T) {
	w := newWorld(t, files{userRego: remembering("user") + `
# METADATA
# custom: {enforce: false}
marks contains "trial" if input.command == "pwd"
`})
	w.inSession("one", "pwd")
	w.inSession("one", "echo user a")
	w.sees("one", "user", "a")
	if got := w.inSession("one", "echo user").Decision.Unenforced; len(got) != 1 || got[0].Message != "a trial" {
		t.Errorf("with the staged rule it finds %+v", got)
	}
}

type brokenMemory struct{}

func (brokenMemory) Recall() (marks.Given, error) { return nil, errors.New("unreadable") }
func (brokenMemory) Remember(marks.Given) error   { return errors.New("unwritable") }

func TestABrokenMemoryFailsOnlyTheCallsThatNeedIt(t *testing.T) {
	for _, c := range []struct {
		rego, command string
		want          document.Verdict
	}{
		{policyOf(denyAll, `input.command == "x"`), "ls", document.Allow},
		{policyOf(denyAll, `"a" in input.session.marks`), "ls", document.Ask},
		{policyOf(denyAll, `contains(json.marshal(input), "read-secret")`), "ls", document.Ask},
		{policyOf(denyAll, `input.session.marks == []`), "ls", document.Deny},
		{policyOf(`{"verdict": "none", "marks": ["a"]}`, `input.command == "pwd"`), "ls", document.Allow},
		{policyOf(`{"verdict": "none", "marks": ["a"]}`, `input.command == "pwd"`), "pwd", document.Ask},
	} {
		w := newWorld(t, files{userRego: c.rego})
		if got := w.judgeIn(w.open().Remembering(brokenMemory{}), "Bash", c.command); got.Answer != c.want {
			t.Errorf("%s under %s: got %s, want %s", c.command, c.rego, got.Answer, c.want)
		}
	}
}
