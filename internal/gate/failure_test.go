package gate

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/policy"
)

const endless = `some a in numbers.range(1, 99999); some b in numbers.range(1, 99999); a + b < 0`

func (w *world) expectFailure(got *Result, want document.Verdict, cause string) {
	w.Helper()
	if got.Answer != want || !got.Failed || !strings.Contains(got.Reason(), cause) {
		w.Errorf("%.40s: got %s (%s), want %s with %q", got.Input.Command, got.Answer, got.Reason(), want, cause)
	}
}

func TestAFailureAsksAndLosesNoDeny(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		cause string
	}{
		"bad JSON":           {files{userFile: `{"preset": }`}, "config.json:1:12: not valid JSON"},
		"an unknown key":     {files{userFile: `{"comands": [], "enabled": false}`}, `did you mean "commands"`},
		"a newer format":     {files{userFile: `{"version": 2, "novel": 1}`}, "upgrade regate"},
		"a bad pattern":      {files{userFile: `{"safe_patterns": ["ls", "("]}`}, "pattern `(`"},
		"a slipping pattern": {files{userFile: `{"safe_patterns": ["x)|(ls|rm|pwd"]}`}, "pattern `x)|(ls|rm|pwd`"},
		"a slow pattern":     {files{projectFile: `{"withhold_patterns": ["(?=(.*.*){1,40}\\1!)"]}`}, "time limit"},
		"a project's file":   {files{projectFile: `[]`}, ".regate.json:1:1"},
		"no regular file":    {files{projectFile + "/x": ``}, "not a regular file"},
		"an oversized file":  {files{projectFile: strings.Repeat(" ", 2<<20)}, "limit of 1 MB"},
		"Rego that is not":   {files{userRego: "package regate\n\ndecision := {"}, "policy.rego"},
		"an unknown verdict": {files{userRego: policyOf(`{"verdict": "allow"}`, "true")}, `"allow"`},
		"a failing built-in": {files{userRego: policyOf(denyAll, `to_number(input.command)`)}, "to_number"},
		"a conflict":         {files{userRego: policyOf(denyAll, "true") + "decision := 1"}, "user policy"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const padding = " # some words that make a slow pattern take its time"
			w := newWorld(t, c.files)
			asHook := func(text string) *Result {
				return w.judgeIn(w.openForCall(), "Bash", text+padding)
			}
			w.expectFailure(asHook("ls"), document.Ask, c.cause)
			w.expectFailure(asHook("rm -rf /"), document.Deny, c.cause)

			w.write(files{managedFile: `{"commands": [{"command": "pwd", "deny": {}}]}`})
			w.expectFailure(asHook("pwd"), document.Deny, c.cause)
			w.write(files{managedFile: `{"on_error": "deny"}`})
			w.expectFailure(asHook("ls"), document.Deny, c.cause)
		})
	}
}

func TestAHugeFileLosesNoDeny(t *testing.T) {
	list := func(count int, format string) string {
		items := make([]string, count)
		for i := range items {
			items[i] = fmt.Sprintf(format, i)
		}
		return strings.Join(items, ",")
	}
	const managed = `{"commands": [{"command": "git status", "deny": {}}]}`
	entries := `{"project_config": "trust", "commands": [` + list(40000, `"x%x"`) + `]}`
	for name, c := range map[string]struct {
		files   files
		command string
	}{
		"subcommands":      {files{projectFile: `{"commands": [{"command": "x", "allow": {"subcommands": [` + list(60000, `"%x"`) + `]}}]}`}, "rm -rf /"},
		"entries to unite": {files{managedFile: managed, userFile: entries, projectFile: strings.ReplaceAll(entries, `"x`, `"y`)}, "git status"},
		"entries to judge": {
			files{managedFile: managed, userFile: `{"commands": [` + list(15000, `{"command": "git", "ask": {"flags": ["--x%x"]}}`) + `]}`},
			strings.Repeat("git status -s; ", 30),
		},
		"entries before a built-in denial": {
			files{userFile: `{"commands": [` + list(15000, `{"command": "git", "ask": {"flags": ["--x%x"]}}`) + `]}`},
			strings.Repeat("git status -s; ", 200) + "rm -rf /",
		},
		"flags before a built-in denial": {
			files{userFile: `{"commands": [{"command": "git", "ask": {"flags": [` + list(60000, `"--x%x"`) + `]}}]}`},
			strings.Repeat("git status -s; ", 200) + "rm -rf /",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.files)
			if got := w.judgeIn(w.openForCall(), "Bash", c.command); got.Answer != document.Deny {
				t.Errorf("got %s (%s)", got.Answer, got.Reason())
			}
		})
	}
}

func TestAnEndlessManagedBundleLosesNoDeny(t *testing.T) {
	w := newWorld(t, files{managedFile: `{}`, "endless.rego": policyOf(denyAll, endless)})
	g := w.open()
	b := newBundle(config.Managed, "endless", func() (*policy.Bundle, error) { return policy.Load(w.root+"/endless.rego", "") })
	if _, err := b.Load(); err != nil {
		t.Fatal(err)
	}
	g.Bundles = append(g.Bundles, b)
	passed, cancel := context.WithTimeoutCause(t.Context(), 0, contain.ErrDeadline)
	defer cancel()
	call, _ := agent.CallOf("Bash", "rm -rf /")
	call.Cwd = w.places.Project
	w.expectFailure(g.Judge(passed, call), document.Deny, "managed policy")
}

func TestABrokenFileStillObjects(t *testing.T) {
	w := newWorld(t, files{userFile: `{"preset": 1, "commands": [{"command": "pwd", "deny": {}}, {"command": "ls", "deny": {"flag": ["-R"]}}]}`})
	w.expectFailure(w.judge("pwd"), document.Deny, "preset")
	w.expectFailure(w.judge("ls"), document.Ask, "preset")
}

func TestTheUserCannotSilenceAManagedFailure(t *testing.T) {
	for _, keys := range []string{`"enabled": false`, `"answers": ["allow"]`} {
		w := newWorld(t, files{managedFile: `{`, userFile: "{" + keys + "}"})
		w.expectFailure(w.judge("ls"), document.Ask, "not valid JSON")
		w.write(files{managedFile: ""})
		w.expectFailure(w.judge("ls"), document.Ask, "is empty")
	}
}

func TestADamagedRecordOfTrust(t *testing.T) {
	w := newWorld(t, files{projectFile: `{"commands": ["mytool"]}`})
	w.trust()
	pins := w.glob("home/.local/state/regate/trust/*.json")
	for content, cause := range (files{`{"digests": 1}`: "damaged", `{"version": 2}`: "upgrade regate"}) {
		w.write(files{pins[0]: content})
		w.expectFailure(w.judge("mytool"), document.Ask, cause)
	}
}

func TestInputPastALimit(t *testing.T) {
	w := newWorld(t, nil)
	deep := strings.Repeat("echo $(", 5000) + strings.Repeat(")", 5000)
	w.expectFailure(w.judge(deep), document.Ask, "limit")
	w.expectFailure(w.judge("rm -rf /; "+deep), document.Deny, "limit")
}

func TestABundleThatPanicsOrNeverEnds(t *testing.T) {
	for cause, load := range map[string]func(w *world) (*policy.Bundle, error){
		"panic): boom":                        func(*world) (*policy.Bundle, error) { panic("boom") },
		"compiling faulty: regate's deadline": func(w *world) (*policy.Bundle, error) { <-w.Context().Done(); return nil, context.Canceled },
		"was stopped":                         func(w *world) (*policy.Bundle, error) { return policy.Load(w.root+"/endless.rego", "") },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, files{"endless.rego": policyOf(denyAll, endless)})
			g := w.open()
			g.Bundles = append(g.Bundles, newBundle(config.User, "faulty", func() (*policy.Bundle, error) { return load(w) }))
			for text, want := range map[string]document.Verdict{"ls": document.Ask, "rm -rf /": document.Deny} {
				ctx, cancel := context.WithTimeoutCause(t.Context(), 0, contain.ErrDeadline)
				call, _ := agent.CallOf("Bash", text)
				call.Cwd = w.places.Project
				got := g.Judge(ctx, call)
				if w.expectFailure(got, want, cause); got.StillCompiling != strings.HasPrefix(cause, "compiling") {
					t.Errorf("StillCompiling is %t", got.StillCompiling)
				}
				cancel()
			}
		})
	}
}

func TestAReasonIsInert(t *testing.T) {
	w := newWorld(t, files{projectFile: `{"commands": [{"command": "ls", "ask": {"message": "a\u001b[2J\nb"}}]}`})
	if got, want := w.judge("ls").Reason(), `regate: a\x1b[2J\nb [commands]`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A process that was paused finds its deadline gone when it goes on.
func TestAPassedDeadlineChangesNoVerdict(t *testing.T) {
	w := newWorld(t, files{managedFile: `{"commands": [{"command": "pwd", "deny": {}}]}`, userFile: `{"safe_patterns": ["mytool"]}`})
	passed, cancel := context.WithTimeoutCause(t.Context(), 0, contain.ErrDeadline)
	defer cancel()
	for text, want := range map[string]document.Verdict{"ls | mytool": document.Allow, "pwd": document.Deny, "rm -rf ~": document.Deny} {
		call, _ := agent.CallOf("Bash", text)
		call.Cwd = w.places.Project
		if got := OpenForCall(passed, w.places, withClaude).Judge(passed, call); got.Answer != want || got.Failed {
			t.Errorf("%s: got %s (%s), want %s", text, got.Answer, got.Reason(), want)
		}
	}
}

func TestOneFailingRuleLosesNoOtherDenial(t *testing.T) {
	const rules = `package regate
decision := {"verdict": verdict, "reasons": found, "approved": [0]}
default verdict := "none"
verdict := "deny" if count(found) > 0
found contains "no pwd" if input.command == "pwd"
found contains "frozen" if freeze
`
	for _, broken := range []string{`freeze if time.parse_rfc3339_ns("2027-03-01") > 0`, "freeze := false\nfreeze := true if input.version == 1"} {
		w := newWorld(t, files{userRego: rules + broken})
		w.expectFailure(w.judge("pwd"), document.Deny, "data.regate.freeze")
		if got := w.judge("mytool"); !got.Answer.Objects() || len(got.Decision.Approved) > 0 {
			t.Errorf("got %+v", got.Decision)
		}
	}
}

func TestALinkToNowhereIsAFailure(t *testing.T) {
	for _, link := range []string{managedFile, userFile, projectFile, "etc/regate", "home/.config/regate"} {
		w := newWorld(t, nil)
		path := filepath.Join(w.root, link)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.Symlink("gone", path)); err != nil {
			t.Fatal(err)
		}
		w.expectFailure(w.judge("ls"), document.Ask, "which is gone")
	}
}
