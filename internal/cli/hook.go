package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"
	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/agent/copilot"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/gate/marks"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/detach"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

type hookOptions struct {
	agent, scope, config, configHome string
	debug                            bool
}

func hookCommand() *command {
	return &command{
		name:    "hook",
		summary: "Judge one tool call for an agent",
		about: `The agent runs this with a payload on standard input. It prints one JSON object
or nothing, and exits 0: whatever goes wrong, the answer is "ask", with the cause.
For an agent that cannot ask, that is a denial.`,
		examples: `echo '{"tool_name": "Bash", "tool_input": {"command": "ls"}}' | regate hook
regate hook --config team.json --debug < payload.json`,
		setup: func(flags *pflag.FlagSet) action {
			var options hookOptions
			agentFlag(flags, &options.agent)
			flags.StringVar(&options.scope, "scope", agent.User.String(), "a `NAME` for this registration, if the agent has several")
			flags.StringVar(&options.configHome, "config-home", "", "take `DIR` for XDG_CONFIG_HOME")
			flags.StringVar(&options.config, "config", "", "read `FILE` in place of the user's and the project's configuration")
			flags.BoolVar(&options.debug, "debug", false, "write the input document and each layer's decision to the debug log")
			return func(c *console, _ []string) error { return hook(c, options, nil) }
		},
		// Exit status 2 would block every call, and any other could let one through unjudged.
		misused: func(c *console, err error) error {
			return hook(c, hookOptions{agent: agent.Flag(os.Args, "--agent")}, hint.Wrap(fmt.Errorf("the hook's command line is wrong: %w", err), "%s", hint.Of(err)))
		},
	}
}

func hook(c *console, options hookOptions, misuse error) error {
	if display.IsTerminal(c.stdin) {
		return cmp.Or(misuse, hint.Wrap(errors.New("the hook reads a payload from an agent"), "to try a command, run `regate check 'COMMAND'`"))
	}
	started := time.Now()
	a, err := agentNamed(cmp.Or(options.agent, defaultAgent().Name()))
	if err != nil {
		// Each agent ignores the others' answers, but all block a call on status 2.
		return err
	}
	deadline, cancel := contain.Deadline()
	defer cancel()

	request, readErr := contain.Step(deadline, func(context.Context) (agent.Request, error) { return a.Read(c.stdin) })
	if errors.Is(readErr, contain.ErrDeadline) {
		readErr = fmt.Errorf("reading the payload: %w", readErr)
	}
	if request.Stranger != nil {
		return hookForStranger(c, options, request.Stranger, misuse)
	}
	if request.Again && !request.Answerable || errors.Is(readErr, agent.ErrOtherTool) {
		return nil
	}
	if request.Call.Cwd == "" {
		request.Call.Cwd, _ = os.Getwd()
	}
	session := a.Session(request.Call.Cwd)
	places, placesErr := findPlaces(session.Project, cmp.Or(options.configHome, session.ConfigHome))
	request.Call.Session = request.SessionID

	var g *gate.Gate
	var result *gate.Result
	err = contain.Panic(func() error {
		g = gate.OpenForCall(deadline, places, gate.Options{Agents: agents(), Config: options.config, Transcript: request.Transcript, Limits: request.Limits})
		if request.SessionID != "" && places.State != "" {
			g = g.Remembering(marks.File{State: places.State, Agent: a.Name(), Session: request.SessionID, Now: started})
		}
		result = g.Judge(deadline, request.Call, misuse, readErr, placesErr)
		return nil
	})
	if err != nil {
		_, _ = c.stdout.Write(a.Answer(request, a.Passes(request, document.Ask), "regate: "+display.Inert(err.Error())))
		return nil
	}
	// The call was logged when the agent first asked about it.
	if request.Again {
		// By now the call would see its own marks, and must not be approved by them.
		if result.Answer == document.Allow && !result.Remembers && a.SparesPrompt(g.Machine(), result.Input, result.ByPreset()) {
			_, _ = c.stdout.Write(a.Answer(request, a.Passes(request, result.Answer), result.Reason()))
		}
		return nil
	}
	if a.Passes(request, document.Allow) == document.Allow {
		g.Consult(request.Call, result)
	}
	told, reason := a.Passes(request, result.Answer), result.Reason()
	cannotAsk := told == document.Deny && result.Answer == document.Ask
	if cannotAsk {
		told, reason = inPlaceOfPrompt(g.Config, request, result, options.scope)
	}
	_, _ = c.stdout.Write(a.Answer(request, told, reason))

	entry := logEntry(g.Config, request, result, told, started)
	entry.Result.AllowedOnce = cannotAsk && told == document.None
	record(g.Config, entry, result, options.debug)
	if result.StillCompiling {
		inBackground(places.Project, places, options, "bundle", "compile")
	}
	if uploadDue(g.Config) {
		inBackground(places.Project, places, options, "upload", "--due")
	}
	if g.PullDue() {
		inBackground("", places, options, "bundle", "pull", "--due")
	}
	return nil
}

// hookForStranger answers Copilot or Cursor, which also run the hooks in Claude Code's settings.
// Copilot gets regate's objections. Cursor is not supported, and takes silence for a failure.
func hookForStranger(c *console, options hookOptions, payload []byte, misuse error) error {
	if gjson.GetBytes(payload, "cursor_version").Exists() {
		c.printf("{}\n")
		return nil
	}
	options.agent = copilot.CLI{}.Name()
	return hook(&console{stdin: bytes.NewReader(payload), stdout: c.stdout, stderr: c.stderr}, options, misuse)
}

// isRunAsHook reports that Copilot or Cursor has run Claude Code's registration without its "args". Only hooks get these variables.
func isRunAsHook(c *console) bool {
	return os.Getenv("COPILOT_PROJECT_DIR")+os.Getenv("CURSOR_PROJECT_DIR") != "" && !display.IsTerminal(c.stdin)
}

// inBackground starts a command of regate's with the hook's configuration. One that cannot start is tried on the next call.
func inBackground(dir string, places config.Places, options hookOptions, args ...string) {
	if path, err := filepath.Abs(options.config); options.config != "" && err == nil {
		args = append(args, "--config", path)
	}
	// An upload's status would say that no hook is registered, if it looked in the wrong place. The variable decides nothing else there.
	agentConfig := "CLAUDE_CONFIG_DIR=" + agent.AbsoluteVariable("CLAUDE_CONFIG_DIR")
	_ = detach.Start(dir, []string{"HOME=" + places.Home, "XDG_CONFIG_HOME=" + filepath.Dir(places.User), agentConfig}, args...)
}
