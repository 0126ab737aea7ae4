package once

import (
	"os"
	"strings"
	"testing"
	"time"

	"regate/internal/plumbing/process"
)

// stored is a request as version 1 writes it.
const stored = `{"version":1,"call":{"agent":"codex","tool":"Bash","input":"sudo ls","project":"/p","dir":"/p","reason":"why"},` +
	`"asked":"2027-01-01T10:00:00Z","allowed":"2027-01-01T10:30:00Z","since":7}`

func TestStoredRequest(t *testing.T) {
	call := Call{Agent: "codex", Tool: "Bash", Input: "sudo ls", Project: "/p", Dir: "/p", Reason: "why"}
	allowed := time.Date(2027, 1, 1, 10, 30, 0, 0, time.UTC)
	if call.ID() != "6ec2df4ab586" {
		t.Errorf("the id is %s", call.ID())
	}
	for _, c := range []struct {
		name, text    string
		after         time.Duration
		found, usable bool
	}{
		{"in time", stored, 4 * time.Minute, true, true},
		{"too late", stored, 6 * time.Minute, true, false},
		{"run out", stored, 31 * time.Minute, false, false},
		{"clock set back", stored, -10 * time.Minute, true, false},
		{"not allowed", strings.Replace(stored, "allowed", "other", 1), 0, true, false},
		{"another command under the id", strings.Replace(stored, "sudo ls", "ls", 1), 0, false, false},
		{"later version", strings.Replace(stored, `"version":1`, `"version":2`, 1), 0, false, false},
		{"torn", stored[:40], 0, false, false},
	} {
		store := Store{t.TempDir(), allowed.Add(c.after)}
		if err := os.WriteFile(store.path(call.ID()), []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Find(call.ID()); (err == nil) != c.found {
			t.Errorf("%s: Find gave %v", c.name, err)
		}
		if store.Use(call, "user") != c.usable || store.Use(call, "user") {
			t.Errorf("%s: it should be usable once: %v", c.name, c.usable)
		}
	}
}

func TestOrigin(t *testing.T) {
	// lineage reads "sh:30 init:0" as programs and when they started, the youngest first.
	lineage := func(text string) (all []process.Process) {
		for word := range strings.FieldsSeq(text) {
			name, started, _ := strings.Cut(word, ":")
			age, _ := time.ParseDuration(started + "ns")
			p := process.Process{ID: -2, Parent: -2, Started: int64(age), Args: strings.Split(name, ",")}
			if name == "init" {
				p.ID, p.Parent = 1, 0
			}
			all = append(all, p)
		}
		return all
	}
	r := Request{Call: Call{Agent: "gemini"}}
	r.Since = Since(lineage("regate:50 node,--max,/bin/gemini:21 node,/bin/gemini:20 zsh:10 kitty:9 init:0"), "gemini")
	for text, isUsers := range map[string]bool{
		"regate:60 zsh:10 kitty:9 init:0":                           true,
		"regate:60 zsh:55 kitty:9 init:0":                           true,
		"regate:60 zsh:55 sshd:54 sshd:2 init:0":                    true,
		"regate:60 script:59 node,/bin/gemini:20 zsh:10 init:0":     false,
		"regate:60 script:59 init:0":                                false,
		"regate:60 zsh:31 tmux:30 /lib/systemd/systemd,-u:5 init:0": false,
	} {
		if err := CheckOrigin(lineage(text), r, "GEMINI_CLI"); (err == nil) != isUsers {
			t.Errorf("%s: %v", text, err)
		}
	}
	if since := Since(lineage("regate:50 codex:3 init:0"), "codex"); since != 50 {
		t.Errorf("under a service, processes are suspect from %d on", since)
	}
}
