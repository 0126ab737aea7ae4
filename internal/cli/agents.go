package cli

import (
	"os"

	"regate/internal/agent"
	"regate/internal/agent/claude"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
)

// defaultAgent is the one that is meant where none is named.
func defaultAgent() agent.Agent { return claude.Code{} }

// agents lists every agent that regate works with.
func agents() []agent.Agent { return []agent.Agent{claude.Code{}} }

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
