package target

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// A thing that a step can change is a name from the catalog's `changes`, "$NAME" for a variable, a file's path, or anything.
const anything = "anything"

// change is a step's giving something a new value.
type change struct {
	by Step
	to value
}

func (c *call) note(what string, by Step, to value) {
	c.changes[what] = append(c.changes[what], change{by, to})
}

func (c *call) noteChanges(s Step) {
	if s.Remote {
		return
	}
	if s.runsUnseenCode() {
		c.note(anything, s, unknown)
	}
	for _, p := range s.Paths {
		// What git changes below a directory is in its entry's `changes`.
		if p.Access.Changes() && p.Recursive && !p.Partial && s.Description.Target != "git" {
			c.note(p.Abs+"/", s, unknown)
		}
		if p.Access.Changes() {
			c.note(p.Abs, s, unknown)
		}
	}
	for _, name := range slices.AppendSeq(slices.Clone(s.Command.Unset), maps.Keys(s.Command.Assigned)) {
		c.note("$"+name, s, unknown)
	}
	if s.restoresFiles() {
		return
	}
	for _, thing := range s.changedThings() {
		// A command with no effect only shows the settings: `git branch`, `docker context ls`.
		if len(s.Effects) > 0 || thing == catalog.ChangesVariables {
			c.note(thing, s, s.selected())
		}
	}
}

// changedThings returns what the step changes by its entry. One that does not say may change all its target's settings.
func (s Step) changedThings() []string {
	switch d := &s.Description; {
	case d.Selects == catalog.RoleBranch && s.mayTrackBranch():
		return append(slices.Clip(d.Changes), catalog.ChangesGitUpstream)
	case d.Changes != nil:
		return d.Changes
	case d.Target == "git" && slices.Contains(d.Effects, document.EffectWrite):
		return []string{catalog.ChangesGitRepository}
	case d.Target != "" && s.hasEffect(document.EffectSystem):
		return []string{d.Target}
	}
	return nil
}

// selected returns the name that the step switches to. "-" is the previous one, and "a=b" is a renaming.
func (s Step) selected() value {
	role := s.Description.Selects
	switch name := s.named(role); {
	// With --help, or a flag that is not known, the step may succeed and do nothing.
	case role == "", name.text == "", name.text == "-", s.hasFlag("--help"), len(s.Unknowns) > 0:
		return unknown
	case role == catalog.RoleBranch && s.mayDetach(name.text), role != catalog.RoleBranch && strings.Contains(name.text, "="):
		return unknown
	default:
		return name
	}
}

// runsUnseenCode reports whether the step could do anything. Routine tasks, such as building and testing, are taken to switch nothing.
func (s Step) runsUnseenCode() bool {
	isRoutine, d := s.Call.System.IsRoutineTask, &s.Description
	runsCode := s.hasEffect(document.EffectRunCode, document.EffectRunProjectCode)
	switch {
	case s.SeenThrough:
		return false
	case s.Command.Builtin || s.Program == "":
		return runsCode || s.Command.Evaluates && len(s.Unknowns) > 0
	case !s.Catalogued || s.Executable != "" && !d.InProject, s.mayBeGitAlias():
		return true
	case d.Remote != nil && *d.Remote, d.Target == "docker", slices.Contains(s.Tags, "runner"):
		return false
	case d.Target == "terraform":
		// Its providers switch nothing, but a provisioner may.
		return s.hasEffect(document.EffectRemoteWrite) && !s.is("workspace")
	case len(s.Tasks) > 0:
		return slices.ContainsFunc(s.Tasks, func(task string) bool { return !isRoutine(task) })
	}
	return runsCode && !slices.ContainsFunc(s.Tags, isRoutine)
}

// mayComeAfter reports whether the step may run after the change.
func (v view) mayComeAfter(c change) bool {
	together := v.Command.Group != 0 && v.Command.Group == c.by.Command.Group && !c.by.Indirect
	return c.by.Index < v.Index || (v.unordered || together) && c.by.Index != v.Index
}

// changed reports whether another step may have changed one of the things by now.
func (v view) changed(things ...string) bool {
	if !v.onDisk {
		things = append(things, anything)
	}
	for _, what := range things {
		// The changes are in the order of their steps, so the first and the last decide.
		changes := v.changes[what]
		if v.budget.Bytes(50 + len(what)); len(changes) > 0 && (v.mayComeAfter(changes[0]) || v.mayComeAfter(changes[len(changes)-1])) {
			return true
		}
	}
	return v.Remote
}

// latest returns what other steps have made of a thing: unset if they leave it alone, and the new value if this
// step runs only after the last change has succeeded. counts picks the changes that concern it, such as those in its own repository.
func (v view) latest(what string, counts func(Step) bool) value {
	if v.changed() {
		return unknown
	}
	for _, c := range slices.Backward(v.changes[what]) {
		if v.budget.Items(1); v.budget.Spent() {
			return unknown
		}
		if !v.mayComeAfter(c) || !counts(c.by) {
			continue
		}
		if v.unordered || !slices.Contains(v.Command.After, c.by.Index) {
			return unknown
		}
		return c.to
	}
	return unset
}

func always(Step) bool { return true }
