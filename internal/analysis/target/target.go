// Package target works out what each command acts on, named or not: a branch,
// a cluster, a cloud account, a registry.
//
// It follows each tool's own order: flags, then variables, then the tool's
// files. Files are read only for a command that has an effect, and at most
// once a call. A value is left out unless it is certain, so every lookup
// returns whether it is; in particular nothing inherited or on disk is
// believed once another command of the same call may have changed it
// (change.go). The result feeds objections only, since a repository can set both the
// files and the hook's environment. The exception is git's, whose files no clone brings.
package target

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// Machine is what commands inherit.
type Machine struct {
	Disk   paths.FS
	Home   string
	Getenv func(string) string
	// ForGrants asks for the facts of onebranch.go.
	ForGrants bool
	// Preludes returns the scripts that the agent runs before each command. It may be nil.
	Preludes func() []string
}

// Step is a segment as this package reads it.
type Step struct{ *segment.Segment }

// Fill sets the Target of each segment. unordered says that they may repeat or overlap. It has
// a budget of its own, so that a rule about a target still denies when the analysis has spent the other.
func Fill(ctx context.Context, segments []*segment.Segment, unordered bool, machine Machine) error {
	return FillIndirect(ctx, segments, len(segments), 0, unordered, machine)
}

// FillIndirect sets the Target of the segments from first on, which run as a part of the direct segment starter.
func FillIndirect(ctx context.Context, segments []*segment.Segment, starter, first int, unordered bool, machine Machine) error {
	if !slices.ContainsFunc(segments[first:], func(s *segment.Segment) bool { return Step{s}.hasTarget() }) {
		return nil
	}
	steps := make([]Step, len(segments))
	for i, s := range segments {
		steps[i] = Step{s}
	}
	c := &call{Machine: machine, steps: steps, unordered: unordered, files: map[string]file{}, changes: map[string][]change{}}
	c.disk = countedDisk{machine.Disk, &c.budget}
	for _, step := range steps {
		if step.Index <= starter || step.Indirect || unordered {
			c.noteChanges(step)
		}
	}
	for _, step := range steps[first:] {
		if !step.hasTarget() {
			continue
		}
		target := c.seenBy(step).target()
		if c.budget.Spent() {
			return limit.TooMuchWork()
		}
		if step.Target = target; ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (s Step) settings() catalog.Settings {
	return *cmp.Or(s.Description.Settings, &catalog.Settings{})
}

func (s Step) hasTarget() bool {
	s = s.byObjections()
	// An unknown subcommand may have any effect. git is exempt: an unknown flag of `git log` is no reason to read its files.
	acts := len(s.Effects) > 0 || len(s.Unknowns) > 0 && s.Description.Target != "git"
	return acts && (s.Description.Target != "" || slices.ContainsFunc(s.Description.Uses, func(u catalog.Use) bool {
		return slices.Contains([]catalog.Role{
			catalog.RoleContext, catalog.RoleNamespace, catalog.RoleProfile, catalog.RoleRegistry, catalog.RolePackage, catalog.RoleBranch,
		}, u.Role)
	}))
}

// call is what the steps of one call share.
type call struct {
	Machine
	disk      countedDisk
	steps     []Step
	unordered bool
	files     map[string]file
	changes   map[string][]change
	prelude   *prelude
	budget    limit.Budget
}

// view is the machine as one step finds it.
type view struct {
	*call
	Step
	// onDisk takes the machine as it is now, though a step runs code that may change anything.
	onDisk bool
}

func (c *call) seenBy(s Step) view { return view{call: c, Step: s} }

// byObjections returns the step as its entry's `objections` read it, if only those name a target.
func (s Step) byObjections() Step {
	if s.Description.Target != "" || s.TargetReading == nil {
		return s
	}
	read := *s.Segment
	read.Description = *s.TargetReading
	read.Flags, read.GlobalFlags, read.Unknowns = read.Description.Flags, read.Description.GlobalFlags, read.Description.Unknowns
	read.Effects = append(slices.Clip(read.Effects), document.EffectRemoteRead)
	return Step{&read}
}

func (v view) target() document.Target {
	v.Step = v.byObjections()
	t := document.Target{
		Context: v.named(catalog.RoleContext).text, Namespace: v.named(catalog.RoleNamespace).text,
		Profile: v.named(catalog.RoleProfile).text, Registry: v.named(catalog.RoleRegistry).text,
		Packages: v.packages(), Branches: v.all(catalog.RoleBranch),
	}
	switch v.Description.Target {
	case "git":
		v.git(&t)
	case "kubernetes":
		t.Context, t.Namespace = v.kubernetes()
	case "aws":
		t.Profile = v.awsProfile().text
	case "gcloud":
		t.Profile = v.gcloudProject().text
	case "azure":
		t.Profile = v.azureSubscription().text
	case "docker":
		t.Context, t.Registry = v.dockerContext().text, v.imageRegistry(t.Packages).text
	case "npm", "pip", "cargo", "go":
		t.Registry = v.packageRegistry().text
	case "postgres", "mysql", "database":
		t.Host = v.databaseHost().text
	case "github":
		t.Host, t.Repo = v.github()
	case "terraform":
		t.Workspace = v.terraformWorkspace().text
	}
	t.Registry, t.RemoteURL = withoutCredentials(t.Registry), withoutCredentials(t.RemoteURL)
	for i, name := range t.Packages {
		t.Packages[i] = withoutCredentials(name)
	}
	return t
}

// named returns the last word with a role.
func (s Step) named(role catalog.Role) value {
	words := s.Description.WithRole(role)
	if len(words) == 0 {
		return unset
	}
	return valueOf(words[len(words)-1])
}

// all returns the words with a role, or nil unless each is known.
func (s Step) all(role catalog.Role) []string { return textsOf(s.Description.WithRole(role)) }

func textsOf(words []command.Word) []string {
	if len(words) == 0 || slices.ContainsFunc(words, func(w command.Word) bool { return !w.Known() }) {
		return nil
	}
	return command.Texts(words)
}

// flag returns the last value of a flag.
func (s Step) flag(name string) value {
	for _, use := range slices.Backward(s.Description.Uses) {
		if use.Flag == name {
			return valueOf(use.Word)
		}
	}
	return unset
}

func (s Step) hasFlag(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return s.Flags[name] != nil || s.GlobalFlags[name] != nil })
}

func (s Step) hasEffect(effects ...document.Effect) bool {
	return slices.ContainsFunc(effects, func(e document.Effect) bool { return slices.Contains(s.Effects, e) })
}

func (s Step) is(subcommand ...string) bool {
	return len(s.Subcommand) >= len(subcommand) && slices.Equal(s.Subcommand[:len(subcommand)], subcommand)
}

// hasUnknownFlag reports a flag that the catalog lacks. It may be a short spelling of one that matters.
func (s Step) hasUnknownFlag() bool { return s.lacks("flag") }

// lacks reports whether the catalog lacks one of the step's flags or subcommands.
func (s Step) lacks(kind string) bool {
	return slices.ContainsFunc(s.Description.Unknowns, func(u document.Unknown) bool {
		return u.Kind == document.Uncatalogued && strings.HasPrefix(u.Text, kind+" ")
	})
}

// mayHideFlag reports whether an operand that is not known could be the flag with a role, such as --context.
// Where the command gives that flag, a quoted word such as "$POD" is taken for the operand that it seems.
func (s Step) mayHideFlag(role catalog.Role) bool {
	given := s.named(role) != unset
	return slices.ContainsFunc(s.Description.Uses, func(u catalog.Use) bool {
		return u.Operand && !u.AfterDashes && !u.Word.Known() && u.Word.MayStartWith("-") && (u.Word.Many || !given)
	})
}

// hasWord reports whether one of the command's words holds a text.
func (s Step) hasWord(text string) bool {
	return slices.ContainsFunc(s.Argv, func(word string) bool { return strings.Contains(word, text) })
}
