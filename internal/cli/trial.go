package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/gate/marks"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/replay"
)

// trial is a call made up from the command line, as check and parse take it.
type trial struct {
	agent, tool, cwd, mode, config, bundle string
	marks                                  []string
	preset                                 presetFlag
}

func (t *trial) declare(flags *pflag.FlagSet) {
	agentFlag(flags, &t.agent)
	flags.StringVar(&t.tool, "tool", "Bash", "the `TOOL` that is called; for a file tool or WebFetch, COMMAND is the path or URL")
	flags.StringVar(&t.cwd, "cwd", ".", "the `DIR` in which the call is made")
	flags.StringVar(&t.mode, "mode", "default", "the permission `MODE`, as Claude Code names it")
	flags.StringVar(&t.config, "config", "", "read `FILE` in place of the user's and the project's configuration")
	t.preset.declare(flags)
	flags.StringSliceVar(&t.marks, "marks", nil, "the `MARKS` that the session's earlier calls have left")
	flags.StringVar(&t.bundle, "bundle", "", "also load the bundle in `DIR`, and show what it prints")
}

func oneOf(name, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return hint.Wrap(usageError{fmt.Errorf("%s cannot be %q", name, value)}, "use one of %s", strings.Join(allowed, ", "))
}

// tried is a call that went through a gate.
type tried struct {
	gate *gate.Gate
	call document.Call
	*gate.Result
}

// judge sends the call through the gate. A subject of "-" is read from standard input.
func (t *trial) judge(c *console, subject string) (*tried, error) {
	if err := oneOf("--mode", t.mode, "default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"); err != nil {
		return nil, err
	}
	a, err := agentNamed(t.agent)
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(t.tool, "mcp__") {
		if err := oneOf("--tool", t.tool, agent.Tools()...); err != nil {
			return nil, err
		}
	}
	if subject == "-" {
		text, err := io.ReadAll(c.stdin)
		if err != nil {
			return nil, err
		}
		subject = string(text)
	}
	call, err := agent.CallOf(t.tool, subject)
	if err != nil {
		return nil, err
	}
	if call.Cwd, err = filepath.Abs(t.cwd); err != nil {
		return nil, err
	}
	call.Agent, call.PermissionMode = a.Name(), t.mode
	// The user's own variables count here, even under an agent whose hook cannot trust them.
	places, err := findPlaces(a.Session(call.Cwd).Project, defaultAgent().Session(call.Cwd).ConfigHome)
	g := openGate(places, gate.Options{Config: t.config, Bundle: t.bundle, Print: inertWriter{c.stderr}})
	if t.preset != "" {
		g = g.With(replay.PresetKeys(string(t.preset)))
	}
	result := judge(g.Remembering(marks.Fixed(t.marks)), call, err)
	result.Input.Session.Marks = append(result.Input.Session.Marks, t.marks...)
	return &tried{g, call, result}, nil
}

// inertWriter passes on a policy's print output, which may quote the command.
type inertWriter struct{ io.Writer }

func (w inertWriter) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.Writer, display.InertLines(string(text)))
	return len(text), err
}

func (c *console) printJSON(value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	c.printf("%s", display.InertJSON([]byte(text.String())))
	return nil
}
