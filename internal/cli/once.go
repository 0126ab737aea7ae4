package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"regate/internal/agent"
	"regate/internal/agent/once"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/process"
)

// inPlaceOfPrompt answers a call that regate would ask about, for an agent that cannot ask. It denies, unless the user has allowed just this call.
func inPlaceOfPrompt(c *config.Config, request agent.Request, result *gate.Result, scope string) (document.Verdict, string) {
	const stop = "\nThis needs the user's approval, and you cannot ask for it here. Stop and tell the user; do not try another way."
	reason := display.Shorten(result.Reason(), 1500)
	switch {
	case result.Failed:
		return document.Deny, reason + "\nregate has failed, so nothing may run. Stop and tell the user to run `regate doctor`."
	// A denial that "answers" has turned into an ask is still a denial.
	case result.Decision.Verdict != document.Ask || !c.Settings.AllowOnce || c.Places.State == "":
		return document.Deny, reason + stop
	}
	store, call := once.In(c.Places.State), onceCall(request, c.Places.Project, result.Reason())
	deadline, cancel := contain.Deadline()
	defer cancel()
	id, err := contain.Step(deadline, func(context.Context) (string, error) {
		child := func(parent string) once.Call {
			return once.Call{Agent: call.Agent, Project: call.Project, Parent: request.SessionID + " " + parent}
		}
		if request.Parent != "" && store.Use(child(request.Parent), scope) {
			return "", nil
		}
		if !store.Use(call, scope) {
			return store.Ask(call, once.Since(process.Lineage(), call.Agent))
		}
		if request.Repeats {
			_ = store.Extend(child(request.ToolUseID), call) // without it, the second call is asked about by itself
		}
		return "", nil
	})
	switch {
	case err != nil:
		return document.Deny, reason + stop + " (The request could not be stored: " + display.Inert(display.Shorten(err.Error(), 200)) + ")"
	case id == "":
		return document.None, ""
	}
	return document.Deny, reason + stop + " They can run `regate allow --once " + id + "` in their own terminal; then repeat the call unchanged."
}

func onceCall(request agent.Request, project, reason string) once.Call {
	call := once.Call{
		Agent: request.Call.Agent, Tool: request.Call.AgentTool, Input: request.Call.Command,
		Project: project, Dir: request.Call.Dir, Reason: reason,
	}
	if !filepath.IsAbs(call.Dir) {
		call.Dir = filepath.Join(request.Call.Cwd, call.Dir)
	}
	if request.Call.Shell == "" {
		// Decoding and encoding again puts the keys in order.
		var input any
		decoder := json.NewDecoder(bytes.NewReader(request.Input))
		decoder.UseNumber()
		_ = decoder.Decode(&input)
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(input)
		call.Input = strings.TrimSpace(text.String())
	}
	return call
}

// allowOnce shows the user a call that was blocked for want of a prompt, and lets it through if they say so.
func allowOnce(c *console, id string) error {
	places, err := locateHere()
	if err != nil {
		return err
	}
	if loaded := config.Load(context.Background(), places, config.Options{}); !loaded.Settings.AllowOnce {
		return fmt.Errorf(`"allow_once" is false in %s`, cmp.Or(map[bool]string{true: places.ManagedFile()}[loaded.Locks("allow_once")], "your configuration"))
	}
	request, err := once.In(places.State).Find(id)
	if err != nil {
		return err
	}
	asker := agent.Named(agents(), request.Call.Agent)
	if asker == nil || request.Call.Parent != "" {
		return fmt.Errorf("no call is waiting under the id %q", id)
	}
	if err := checkTyped(c, gate.MachineOf(places), asker, request); err != nil {
		return err
	}
	// The call comes first, so that a long one cannot push the reason off the screen.
	c.printf("%s wants to use %s in %s:\n\n", asker.Title(), display.Inert(request.Call.Tool), display.Inert(request.Call.Dir))
	for line := range strings.SplitSeq(display.InertLines(request.Call.Input), "\n") {
		c.printf("  | %s\n", c.paint.Bold(line))
	}
	c.printf("\n%s\n\nLet it through once? [y/N] ", c.paint.Yellow(display.InertLines(request.Call.Reason)))
	answer, _ := bufio.NewReader(c.stdin).ReadString('\n')
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		c.printf("It stays blocked.\n")
		return errReported
	}
	if err := once.In(places.State).Allow(request); err != nil {
		return err
	}
	c.printf("%s once, for %.0f minutes. Tell %s to try again.\n", c.paint.Green("Allowed"), once.Lasts.Minutes(), asker.Title())
	return nil
}

// checkTyped refuses unless all signs say that a person has typed the command.
func checkTyped(c *console, m agent.Machine, asker agent.Agent, request once.Request) error {
	const advice = "only the user may allow a call, in a terminal of their own"
	for _, a := range agents() {
		if variable := a.About(m).Variable; os.Getenv(variable) != "" {
			return hint.Wrap(fmt.Errorf("%s is set, as it is for the commands of %s", variable, a.Title()), advice)
		}
	}
	if !display.IsTerminal(c.stdin) || !display.IsTerminal(c.stdout) {
		return hint.Wrap(errors.New("this needs a terminal"), advice)
	}
	return once.CheckOrigin(process.Lineage(), request, asker.About(m).Variable)
}
