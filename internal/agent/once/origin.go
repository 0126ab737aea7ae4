package once

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/process"
)

// adopts reports a process that becomes the parent of those whose own has ended.
func adopts(p process.Process) bool { return p.ID == 1 || p.Runs("systemd") }

// Since returns the time from which an agent may have started processes, given the hook's lineage. That is the agent's own start.
// If the agent is not seen, or is a service that may be older than any terminal, it is the hook's.
func Since(lineage []process.Process, agent string) int64 {
	if len(lineage) == 0 {
		return 0
	}
	for i, p := range slices.Backward(lineage) {
		if p.Runs(agent) && (i+1 < len(lineage) && !adopts(lineage[i+1]) || p.HasTerminal()) {
			return p.Started
		}
	}
	return lineage[0].Started
}

// CheckOrigin refuses a process that the agent may have started. A terminal proves nothing, since `script` makes one.
// So the process must not descend from the agent, nor from one that has its variable, and must descend from
// something older than the agent: a process that has cut itself loose does not.
func CheckOrigin(lineage []process.Process, r Request, variable string) error {
	marked := func(setting string) bool { return strings.HasPrefix(setting, variable+"=") }
	for _, p := range lineage {
		if p.Runs(r.Call.Agent) || slices.ContainsFunc(p.Environment(), marked) {
			return hint.Wrap(fmt.Errorf("this command descends from %s", r.Call.Agent), "only the user may allow a call, in a terminal of their own")
		}
	}
	// A process with no parent came from outside a container, as with `docker exec`.
	isUsers := func(p process.Process) bool { return !adopts(p) && (p.Started <= r.Since || p.Parent == 0) }
	if len(lineage) > 0 && !slices.ContainsFunc(lineage, isUsers) {
		return hint.Wrap(errors.New("this terminal is younger than the agent, which could have made it"),
			"use a terminal that was open before the agent started, or a new tab of one; or suspend the agent with Ctrl-Z")
	}
	return nil
}
