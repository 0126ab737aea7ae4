package copilot

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// History returns the directory of the user's transcripts.
func (CLI) History(m agent.Machine) string { return filepath.Join(userDirectory(m), "session-state") }

// Transcript starts on a file.
func (CLI) Transcript(string) agent.Transcript { return &transcript{mode: "default"} }

type transcript struct {
	session, cwd, project, mode string
	// waiting are the calls whose results are still to come, and ids the names that those will come under.
	waiting []agent.Use
	ids     []string
}

func (t *transcript) Row(line []byte) ([]agent.Use, error) {
	row, err := agent.Row(line)
	data := row.Get("data")
	if err != nil || !data.Exists() {
		return nil, agent.ErrNoRow
	}
	i := slices.Index(t.ids, data.Get("toolCallId").Str)
	switch kind := row.Get("type").Str; {
	case kind == "session.start", kind == "session.resume", kind == "session.context_changed":
		t.session = cmp.Or(data.Get("sessionId").Str, t.session)
		if context := data.Get("context"); context.Exists() {
			data = context
		}
		if cwd := data.Get("cwd").Str; cwd != "" {
			t.cwd, t.project = cwd, cmp.Or(data.Get("gitRoot").Str, cwd)
		}
	case kind == "session.mode_changed":
		if t.mode = "default"; data.Get("newMode").Str == "plan" {
			t.mode = "plan"
		}
	case kind == "tool.execution_start":
		tool, input := data.Get("toolName").Str, json.RawMessage(data.Get("arguments").Raw)
		call, err := translate(tool, input, t.project)
		if server := data.Get("mcpServerName").Str; server != "" {
			call, err = agent.MCPCall(tool, server, data.Get("mcpToolName").Str, input)
		}
		if call.Agent, call.Cwd, call.PermissionMode = name, t.cwd, t.mode; err == nil {
			use := agent.Use{ID: row.Get("id").Str, Call: call, Project: t.project, Session: t.session, Time: row.Get("timestamp").Time(), Met: document.None}
			t.waiting, t.ids = append(t.waiting, use), append(t.ids, data.Get("toolCallId").Str)
		}
	case i < 0:
	case kind == "permission.completed":
		// A prompt that nobody was there to answer is a prompt all the same.
		answer := data.Get("result.kind").Str
		if source := data.Get("decisionSource").Str; !strings.Contains(answer+source, "hook") && answer != "denied-by-rules" {
			t.waiting[i].Met, t.waiting[i].Declined = document.Ask, answer == "denied-interactively-by-user"
		}
	case kind == "tool.execution_complete":
		use := t.waiting[i]
		t.waiting, t.ids = slices.Delete(t.waiting, i, i+1), slices.Delete(t.ids, i, i+1)
		if use.Met == document.None && data.Get("error.code").Str == "denied" {
			use.Met = document.Deny
		} else if use.Met == document.None {
			use.Met = document.Allow
		}
		return []agent.Use{use}, nil
	}
	return nil, nil
}

func (t *transcript) Rest() []agent.Use { return t.waiting }
