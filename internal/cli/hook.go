package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/detach"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
)

type hookOptions struct {
	config string
	debug  bool
}

func hookCommand() *command {
	return &command{
		name:    "hook",
		summary: "Judge one tool call for Claude Code",
		about: `Claude Code runs this with a payload on standard input. It prints one JSON object
or nothing, and exits 0: whatever goes wrong, the answer is "ask", with the cause.`,
		examples: `echo '{"tool_name": "Bash", "tool_input": {"command": "ls"}}' | regate hook
regate hook --config team.json --debug < payload.json`,
		setup: func(flags *pflag.FlagSet) action {
			var options hookOptions
			flags.StringVar(&options.config, "config", "", "read `FILE` in place of the user's and the project's configuration")
			flags.BoolVar(&options.debug, "debug", false, "write the input document and each layer's decision to the debug log")
			return func(c *console, _ []string) error { return hook(c, options, nil) }
		},
		// Exit status 2 would block every call, and any other could let one through unjudged.
		misused: func(c *console, err error) error {
			return hook(c, hookOptions{}, hint.Wrap(fmt.Errorf("the hook's command line is wrong: %w", err), "%s", hint.Of(err)))
		},
	}
}

func hook(c *console, options hookOptions, misuse error) error {
	if display.IsTerminal(c.stdin) {
		return cmp.Or(misuse, hint.Wrap(errors.New("the hook reads a payload from Claude Code"), "to try a command, run `regate check 'COMMAND'`"))
	}
	a, started := defaultAgent(), time.Now()
	deadline, cancel := contain.Deadline()
	defer cancel()

	request, readErr := contain.Step(deadline, func(context.Context) (agent.Request, error) { return a.Read(c.stdin) })
	if errors.Is(readErr, contain.ErrDeadline) {
		readErr = fmt.Errorf("reading the payload: %w", readErr)
	}
	if request.Again && !request.Answerable {
		return nil
	}
	if request.Call.Cwd == "" {
		request.Call.Cwd, _ = os.Getwd()
	}
	places, placesErr := locate(a, request.Call.Cwd)

	var g *gate.Gate
	var result *gate.Result
	err := contain.Panic(func() error {
		g = gate.OpenForCall(deadline, places, gate.Options{Agents: agents(), Config: options.config, Transcript: request.Transcript})
		result = g.Judge(deadline, request.Call, misuse, readErr, placesErr)
		return nil
	})
	if err != nil {
		_, _ = c.stdout.Write(a.Answer(request, a.Passes(request, document.Ask), "regate: "+display.Inert(err.Error())))
		return nil
	}
	// The call was logged when the agent first asked about it.
	if request.Again {
		if result.Answer == document.Allow && a.SparesPrompt(g.Machine(), result.Input, result.ByPreset()) {
			_, _ = c.stdout.Write(a.Answer(request, a.Passes(request, result.Answer), result.Reason()))
		}
		return nil
	}
	if a.Passes(request, document.Allow) == document.Allow {
		g.Consult(request.Call, result)
	}
	told := a.Passes(request, result.Answer)
	_, _ = c.stdout.Write(a.Answer(request, told, result.Reason()))

	record(g.Config, logEntry(g.Config, request, result, told, started), result, options.debug)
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

// inBackground starts a command of regate's with the hook's configuration. One that cannot start is tried on the next call.
func inBackground(dir string, places config.Places, options hookOptions, args ...string) {
	if path, err := filepath.Abs(options.config); options.config != "" && err == nil {
		args = append(args, "--config", path)
	}
	// An upload's status would say that no hook is registered, if it looked in the wrong place. The variable decides nothing else there.
	agentConfig := "CLAUDE_CONFIG_DIR=" + agent.AbsoluteVariable("CLAUDE_CONFIG_DIR")
	_ = detach.Start(dir, []string{"HOME=" + places.Home, "XDG_CONFIG_HOME=" + filepath.Dir(places.User), agentConfig}, args...)
}
