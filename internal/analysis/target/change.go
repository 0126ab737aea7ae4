package target

import (
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// The things that a step can change. A variable is "$NAME", a file its path, and a tool's settings its `target`.
const (
	anything      = "anything"
	anyVariable   = "$"
	gitBranch     = "git branch"
	gitBranches   = "git branches"
	gitUpstream   = "git upstream"
	gitSettings   = "git"
	gitRepository = "git repository"
	kubeContext   = "kube context"
	kubeSpace     = "kube namespace"
	kubeSettings  = "kubernetes"
)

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
		if p.Access.Changes() && p.Recursive && !p.Partial && s.Program != "git" {
			c.note(p.Abs+"/", s, unknown)
		}
		if p.Access.Changes() {
			c.note(p.Abs, s, unknown)
		}
	}
	for name := range s.Command.Assigned {
		c.note("$"+name, s, unknown)
	}
	switch {
	case s.Program == "unset":
		for _, name := range s.Operands {
			c.note("$"+name, s, unknown)
		}
	case s.Program == "env" && (len(s.Flags) > 0 || slices.Contains(s.Argv, "-")):
		c.note(anyVariable, s, unknown)
	case s.Description.Target == "git":
		c.noteGitChanges(s)
	case len(s.Subcommand) == 2 && s.Subcommand[1] == "checkout" || s.Program == "jj" && len(s.Effects) > 0:
		c.note(gitBranch, s, unknown)
		c.note(gitBranches, s, unknown)
	case s.Description.Target == kubeSettings:
		c.noteKubeChanges(s)
	case s.hasEffect(document.EffectSystem) || s.is("config") && s.hasEffect(document.EffectWrite):
		c.noteSettingsChange(s)
	}
}

// noteSettingsChange handles `gcloud config set`, `docker context use`, `aws eks update-kubeconfig` and their like.
func (c *call) noteSettingsChange(s Step) {
	switch {
	case s.Description.Target == "docker" && s.is("context", "use"):
		c.note("docker", s, s.named(catalog.RoleContext))
	case s.Description.Target == "docker" && !s.is("context"):
	case s.Description.Target == "gcloud" && s.is("config", "set") && len(s.Operands) == 2 && strings.TrimPrefix(s.Operands[0], "core/") == "project":
		c.note("gcloud", s, valueOf(s.Description.Words[1]))
	case s.Description.Target == "azure" && s.is("account", "set"):
		c.note("azure", s, s.named(catalog.RoleProfile).or(unknown))
	case s.Program == "colima":
		c.note("docker", s, unknown)
		c.note(kubeSettings, s, unknown)
	case slices.Contains([]string{"kind", "minikube", "talosctl", "doctl"}, s.Program),
		slices.Contains(s.Subcommand, "get-credentials"), slices.Contains(s.Subcommand, "update-kubeconfig"):
		c.note(kubeSettings, s, unknown)
	case s.Description.Target != "":
		c.note(s.Description.Target, s, unknown)
	}
}

// runsUnseenCode reports whether the step could do anything. Building and testing are taken to switch nothing.
func (s Step) runsUnseenCode() bool {
	isStep := func(name string) bool {
		return slices.ContainsFunc([]string{"build", "test", "lint", "format", "fmt", "check", "typecheck"},
			func(step string) bool { return strings.HasPrefix(name, step) })
	}
	switch {
	case s.Command.Builtin || s.Program == "":
		return s.hasEffect(document.EffectRunCode, document.EffectRunProjectCode) ||
			slices.Contains([]string{"eval", "source", "."}, s.Program) && len(s.Unknowns) > 0
	case !s.Catalogued || s.Executable != "" && !s.Description.InProject:
		return true
	case s.Description.Remote != nil && *s.Description.Remote, s.Description.Target == "docker", slices.Contains(s.Tags, "runner"):
		return false
	case len(s.Tasks) > 0:
		return slices.ContainsFunc(s.Tasks, func(task string) bool { return !isStep(task) })
	}
	return s.hasEffect(document.EffectRunCode, document.EffectRunProjectCode) && !slices.ContainsFunc(s.Tags, isStep)
}

func (v view) mayComeAfter(c change) bool {
	return c.by.Index < v.Index || v.unordered && c.by.Index != v.Index
}

// changed reports whether another step may have changed one of the things by now.
func (v view) changed(things ...string) bool {
	for _, what := range append(things, anything) {
		if slices.ContainsFunc(v.changes[what], v.mayComeAfter) {
			return true
		}
	}
	return v.Remote
}

// latest returns what other steps have made of a thing: unset if they leave it alone, and the new value if this
// step runs only after the last change has succeeded. counts picks the changes that are to the same file.
func (v view) latest(what string, counts func(Step) bool) value {
	if v.changed() {
		return unknown
	}
	for _, c := range slices.Backward(v.changes[what]) {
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
