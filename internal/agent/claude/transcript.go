package claude

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"regate/internal/agent"
	"regate/internal/document"
)

type transcript struct {
	path, firstCwd, mode string
	// waiting are the calls whose results are still to come.
	waiting []waitingUse
}

// maxWaiting is far more calls than a turn has. Older ones will get no result.
const maxWaiting = 64

// waitingUse is a call with the id under which its result will come.
type waitingUse struct {
	agent.Use
	toolUseID string
}

// History returns the directory of the user's transcripts.
func (Code) History(m agent.Machine) string {
	return filepath.Join(configDirectory(m.Home), "projects")
}

// Transcript starts on the file at path.
func (Code) Transcript(path string) agent.Transcript { return &transcript{path: path, mode: "default"} }

func uses(waiting []waitingUse) (all []agent.Use) {
	for _, w := range waiting {
		all = append(all, w.Use)
	}
	return all
}

type row struct {
	Type, UUID, SessionID, Cwd, Timestamp, PermissionMode string

	Message            struct{ Content []block }
	PermissionDecision struct{ Decision, Source string }
	ToolUseResult      refusal
}

type block struct {
	Type, ID, Name string
	Input          map[string]json.RawMessage
	ToolUseID      string `json:"tool_use_id"`
	IsError        bool   `json:"is_error"`
}

// refusal is the start of the text that a call which did not run has for its result.
type refusal string

func (r *refusal) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		*r = refusal(text[1:min(len(text), 64)])
	}
	return nil
}

// invalid reports that the client refused the call's input, before any hook saw it.
func (r refusal) invalid() bool { return strings.Contains(string(r), "InputValidationError") }

// declined is the only trace of a prompt in the transcripts of clients that record no decision.
func (r refusal) declined() bool {
	return strings.HasPrefix(string(r), "User rejected tool use") || strings.HasPrefix(string(r), "Error: The user doesn't want to proceed")
}

// Row reads one row, and returns the calls whose outcome is now known.
// Only the tools that the hook is registered for are returned.
func (t *transcript) Row(line []byte) ([]agent.Use, error) {
	var r row
	err := json.Unmarshal(line, &r)
	// A typed prompt's content is a plain string. The rest of the row has been read all the same.
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field == "Message.Content" && mistyped.Value == "string" {
		err = nil
	}
	switch {
	case r.Type == "":
		return nil, agent.ErrNoRow
	case err != nil && (r.Type == "user" || r.Type == "assistant"): // the other kinds have shapes of their own
		return nil, err
	}
	t.firstCwd, t.mode = cmp.Or(t.firstCwd, r.Cwd), cmp.Or(r.PermissionMode, t.mode)
	var done []agent.Use
	for _, b := range r.Message.Content {
		switch {
		case r.Type == "assistant" && b.Type == "tool_use":
			t.called(&r, b)
		case r.Type == "user" && b.Type == "tool_result":
			done = append(done, t.answered(&r, b)...)
		}
	}
	if excess := len(t.waiting) - maxWaiting; excess > 0 {
		done = append(done, uses(t.waiting[:excess])...)
		t.waiting = slices.Delete(t.waiting, 0, excess)
	}
	return done, nil
}

// Rest returns the calls that got no result.
func (t *transcript) Rest() []agent.Use { return uses(t.waiting) }

func (t *transcript) called(r *row, b block) {
	if !slices.Contains(agent.Tools(), b.Name) && !strings.HasPrefix(b.Name, "mcp__") {
		return
	}
	call, err := agent.NewCall(b.Name, b.Input)
	if err != nil {
		return
	}
	call.Agent, call.Cwd, call.PermissionMode = name, cmp.Or(r.Cwd, t.firstCwd), t.mode
	when, _ := time.Parse(time.RFC3339, r.Timestamp)
	use := agent.Use{Call: call, Project: t.project(call.Cwd), Session: r.SessionID, Time: when, Met: document.None}
	if r.UUID != "" {
		use.ID = r.UUID + b.ID
	}
	t.waiting = append(t.waiting, waitingUse{use, b.ID})
}

func (t *transcript) answered(r *row, b block) []agent.Use {
	i := slices.IndexFunc(t.waiting, func(u waitingUse) bool { return u.toolUseID == b.ToolUseID })
	if i < 0 {
		return nil
	}
	use := t.waiting[i].Use
	t.waiting = slices.Delete(t.waiting, i, i+1)
	// The later calls of a turn were recorded before this one changed directory.
	for later := i; later < len(t.waiting) && r.Cwd != ""; later++ {
		t.waiting[later].Call.Cwd = r.Cwd
	}
	// A call that was cancelled before its turn ends in an error, with no decision.
	if !b.IsError || r.PermissionDecision.Decision != "" {
		use.HookID = b.ToolUseID
	}
	switch decision := r.PermissionDecision; {
	case r.ToolUseResult.invalid():
		return nil
	case strings.HasPrefix(decision.Source, "user"):
		use.Met, use.Declined = document.Ask, decision.Decision == "reject"
	case decision.Decision == "accept":
		use.Met, use.ByHook = document.Allow, decision.Source == "hook"
	case decision.Decision == "reject":
		use.Met = document.Deny
	case r.ToolUseResult.declined():
		use.Met, use.Declined = document.Ask, true
	}
	return []agent.Use{use}
}

// project finds the directory above cwd after which the transcript's folder is
// named. A transcript that was moved has only where its session began.
func (t *transcript) project(cwd string) string {
	folders := strings.Split(filepath.ToSlash(t.path), "/")
	for dir := cwd; dir != ""; dir = dir[:max(strings.LastIndexAny(dir, `/\`), 0)] {
		if slices.Contains(folders, folderName(dir)) {
			return dir
		}
	}
	return t.firstCwd
}

func folderName(project string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '-'
	}, project)
}
