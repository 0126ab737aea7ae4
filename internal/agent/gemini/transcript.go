package gemini

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// History returns the directory of the user's transcripts.
func (CLI) History(m agent.Machine) string { return filepath.Join(userDirectory(m), "tmp") }

// Transcript starts on a file. Only its folder tells the project, so one that was moved is taken for the current directory's.
func (CLI) Transcript(path string) agent.Transcript {
	path, _ = filepath.Abs(path)
	root := ""
	if dir := projectFolder(path); dir != "" {
		root, _ = agent.ReadText(filepath.Join(dir, ".project_root"))
	}
	cwd, _ := os.Getwd()
	return &transcript{project: cmp.Or(strings.TrimSpace(root), cwd), at: map[string]int{}}
}

// transcript returns its calls at the end, because a row is written again each time that it changes.
type transcript struct {
	session, project string
	uses             []agent.Use
	at               map[string]int
}

func (t *transcript) Row(line []byte) ([]agent.Use, error) {
	row, err := agent.Row(line)
	if err != nil {
		return nil, err
	}
	t.session = cmp.Or(t.session, row.Get("sessionId").Str)
	for _, recorded := range row.Get("toolCalls").Array() {
		call, err := translate(recorded.Get("name").Str, json.RawMessage(recorded.Get("args").Raw), t.project, document.MCP{})
		if err != nil {
			continue
		}
		use := agent.Use{ID: row.Get("id").Str + recorded.Get("id").Str, Call: call, Project: t.project, Session: t.session, Met: document.None}
		use.Time = row.Get("timestamp").Time()
		if i, repeated := t.at[use.ID]; repeated {
			t.uses[i] = use
		} else {
			t.at[use.ID], t.uses = len(t.uses), append(t.uses, use)
		}
	}
	return nil, nil
}

func (t *transcript) Rest() []agent.Use { return t.uses }
