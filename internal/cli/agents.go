package cli

import (
	"os"
	"strings"

	"github.com/spf13/pflag"

	"regate/internal/agent"
	"regate/internal/agent/claude"
	"regate/internal/agent/codex"
	"regate/internal/agent/copilot"
	"regate/internal/agent/gemini"
	"regate/internal/agent/opencode"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
)

// defaultAgent is the one that is meant where none is named.
func defaultAgent() agent.Agent { return claude.Code{} }

// agents lists every agent that regate works with.
func agents() []agent.Agent {
	return []agent.Agent{claude.Code{}, codex.CLI{}, copilot.CLI{}, gemini.CLI{}, opencode.CLI{}}
}

func agentNames() (names []string) {
	for _, a := range agents() {
		names = append(names, a.Name())
	}
	return names
}

// agentFlag declares --agent. The flag may also take the names in more.
func agentFlag(flags *pflag.FlagSet, into *string, more ...string) {
	flags.StringVar(into, "agent", defaultAgent().Name(), "the agent's `NAME`: "+strings.Join(append(agentNames(), more...), ", "))
}

// agentNamed returns the agent that --agent names.
func agentNamed(name string, more ...string) (agent.Agent, error) {
	return agent.Named(agents(), name), oneOf("--agent", name, append(agentNames(), more...)...)
}

// findPlaces is replaced in tests, which must not see the machine's managed files.
var findPlaces = config.Locate

// locate finds the places for a call that an agent makes in cwd.
func locate(a agent.Agent, cwd string) (config.Places, error) {
	session := a.Session(cwd)
	return findPlaces(session.Project, session.ConfigHome)
}

// locateHere finds the places for a command that the user types.
func locateHere() (config.Places, error) {
	cwd, _ := os.Getwd()
	return locate(defaultAgent(), cwd)
}

// openGate is gate.Open for all agents.
func openGate(places config.Places, options gate.Options) *gate.Gate {
	options.Agents, options.Typed = agents(), true
	return gate.Open(places, options)
}

// judge decides on a call that the user has made up.
func judge(g *gate.Gate, call document.Call, failures ...error) *gate.Result {
	deadline, cancel := contain.Deadline()
	defer cancel()
	return g.Judge(deadline, call, failures...)
}
