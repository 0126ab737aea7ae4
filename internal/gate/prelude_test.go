package gate

import (
	"testing"

	"regate/internal/document"
)

func TestVariablesThatOnlyTheSessionHasAreNotKnown(t *testing.T) {
	t.Setenv("CLAUDE_CONFIG_DIR", "")
	w := newWorld(t, files{
		"home/.claude/session-env/sets/sessionstart-hook-0.sh":    "export AWS_PROFILE=prod\n",
		"home/.claude/session-env/sources/cwdchanged-hook-1.sh":   "source .envrc\n",
		"home/.claude/session-env/another/sessionstart-hook-0.sh": "export NODE_ENV=\"$(cat mode)\"\n",
	})
	options := withClaude
	options.Getenv = func(string) string { return "" }
	for session, want := range map[string]string{"sets": "", "sources": "", "another": "default", "new": "default", "": "default"} {
		call := document.Call{Agent: "claude", Session: session, Tool: "Bash", Shell: document.Bash, Command: "aws s3 ls", Cwd: w.places.Project}
		if got := Open(w.places, options).Judge(t.Context(), call).Input.Segments[0].Target.Profile; got != want {
			t.Errorf("in the session %q the profile is %q, want %q", session, got, want)
		}
	}
}
