package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/pflag"

	"regate/internal/agent/claude"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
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
	started := time.Now()
	ctx, cancel := context.WithTimeoutCause(context.Background(), gate.Deadline, gate.ErrDeadline)
	defer cancel()

	payload, payloadErr := contain.Within(ctx, func() (claude.Payload, error) { return claude.ReadPayload(c.stdin) })
	if payload.Event == "" {
		payload.Event, payloadErr = claude.PreToolUse, fmt.Errorf("reading the payload: %w", payloadErr)
	}
	if payload.Call.Cwd == "" {
		payload.Call.Cwd, _ = os.Getwd()
	}
	places, placesErr := locate(payload.Call.Cwd)
	// The configuration says how to answer a failure, so it is read even if the payload took all the time.
	opening, cancel := context.WithTimeoutCause(context.Background(), gate.Deadline, gate.ErrDeadline)
	defer cancel()
	g, err := contain.Within(opening, func() (*gate.Gate, error) {
		return gate.Open(places, gate.Options{Config: options.config, Hurried: true}), nil
	})
	if err != nil {
		reason := "regate: " + display.Inert(cmp.Or(payloadErr, err).Error())
		_, _ = c.stdout.Write(claude.Answer(payload.Event, document.Ask, reason))
		return nil
	}
	result := g.Judge(ctx, payload.Call, misuse, payloadErr, placesErr)
	if claude.Honours(payload.Event, document.Allow) {
		g.Consult(context.Background(), payload.Call, result)
	}
	_, _ = c.stdout.Write(claude.Answer(payload.Event, result.Answer, result.Reason()))
	record(g.Config, payload, result, started, options.debug)
	pullInBackground(g, options.config)
	return nil
}
