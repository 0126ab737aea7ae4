package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"regate/internal/agent"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

const allAgents = "all"

// isFound reports whether an agent's program or its settings are on this machine.
func isFound(a agent.Agent, m agent.Machine) bool {
	_, notOnPath := exec.LookPath(a.Name())
	_, noSettings := os.Stat(a.About(m).Directory)
	return notOnPath == nil || noSettings == nil
}

// isRegistered reports whether any of an agent's settings name the hook, or may.
func isRegistered(a agent.Agent, m agent.Machine, executable string) bool {
	for scope := agent.User; scope <= agent.Managed; scope++ {
		if isRegisteredIn(a, m, scope, executable) {
			return true
		}
	}
	return false
}

// isRegisteredIn reports whether uninstalling would change anything.
func isRegisteredIn(a agent.Agent, m agent.Machine, scope agent.Scope, executable string) bool {
	edits, _ := a.Unregister(m, scope, executable)
	for _, edit := range edits {
		if changed, _ := (&settingsTarget{dryRun: true}).apply(silent(), edit); changed {
			return true
		}
	}
	return false
}

// chosen returns the agents that --agent names. Of all, it takes those that have the scope and are wanted.
func (t *settingsTarget) chosen(wanted func(agent.Agent, agent.Machine) bool) ([]agent.Agent, error) {
	if t.agent != allAgents {
		a, err := agentNamed(t.agent, allAgents)
		return []agent.Agent{a}, err
	}
	m, scope, executable, err := t.setting()
	if err != nil {
		return nil, err
	}
	var found []agent.Agent
	for _, a := range agents() {
		if _, err := a.Register(m, scope, executable); err == nil && wanted(a, m) {
			found = append(found, a)
		}
	}
	if len(found) == 0 {
		return nil, hint.Wrap(errors.New("found no agent on this machine"), "name one with --agent: %s", strings.Join(agentNames(), ", "))
	}
	return found, nil
}

// mentionOthers names the agents on this machine that lack the hook.
func mentionOthers(c *console, m agent.Machine, executable string) {
	var titles []string
	for _, a := range agents() {
		if a != defaultAgent() && isFound(a, m) && !isRegistered(a, m, executable) {
			titles = append(titles, a.Title())
		}
	}
	if len(titles) > 0 {
		c.printf("Also found %s; `regate install --agent all` registers the hook there too\n", strings.Join(titles, ", "))
	}
}

// rewriteFile is editFile for a change to a file's whole text. A file that is left empty is removed, unless a link leads to it.
func rewriteFile(c *console, edit agent.Edit, dryRun bool) (bool, error) {
	rewritten := func() (before, after string, err error) {
		if before, err = agent.ReadText(edit.Path); err == nil {
			after, err = edit.Rewrite(before)
		}
		if link, _ := os.Readlink(edit.Path); link != "" && after == "" && before != "" && strings.Contains(edit.Path, ".json") {
			after = "{}\n"
		}
		return before, after, leftUntouched(err)
	}
	before, after, err := rewritten()
	if err != nil || after == before {
		return false, err
	} else if dryRun {
		printDifference(c, edit.Path, before, after)
		return true, nil
	}
	unlock, err := jsonfile.Lock(edit.Path, edit.Mode)
	if err != nil {
		return false, fmt.Errorf("cannot write %s: %w", edit.Path, err)
	}
	defer unlock()
	if before, after, err = rewritten(); err != nil || after == before {
		return false, err
	}
	if link, _ := os.Readlink(edit.Path); after == "" && link == "" {
		err = os.Remove(edit.Path)
	} else {
		err = (&jsonfile.File{Path: edit.Path, Text: after}).Write(edit.Mode)
	}
	if err != nil && !fileio.IsAbsent(err) {
		return false, fmt.Errorf("cannot write %s: %w", edit.Path, err)
	}
	return true, nil
}

func printDifference(c *console, path, before, after string) {
	patch := string(diff.Diff(path, []byte(before), path, []byte(after)))
	_, hunks, _ := strings.Cut(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(patch), "\n@@")
	verb := "write"
	if after == "" {
		verb = "remove"
	}
	c.printf("Would %s %s:\n@@%s", verb, display.Inert(path), display.InertLines(hunks))
}
