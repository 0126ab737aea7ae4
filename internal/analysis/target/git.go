package target

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
)

func (c *call) noteGitChanges(s Step) {
	if len(s.Subcommand) == 0 {
		return
	}
	// An alias can stand for any command.
	if slices.Contains(s.Unknowns, document.Unknown{Kind: document.Uncatalogued, Text: "subcommand " + s.Subcommand[0]}) {
		c.note(anything, s, unknown)
	}
	if len(s.Effects) == 0 {
		return
	}
	things := []string{}
	switch s.Subcommand[0] {
	case "checkout", "switch":
		c.noteCheckout(s)
	case "branch":
		things = append(things, gitBranches, gitUpstream)
		if s.hasFlag("--move", "-M") {
			things = append(things, gitBranch)
		}
	case "rebase":
		if len(s.Operands) > 1 || s.hasFlag("--abort", "--continue", "--skip", "--root") {
			things = append(things, gitBranch)
		}
	case "stash":
		if s.is("stash", "branch") {
			things = append(things, gitBranch, gitBranches)
		}
	case "bisect", "symbolic-ref", "update-ref":
		things = append(things, gitBranch, gitBranches)
	case "clone", "init", "worktree", "submodule":
		things = append(things, gitRepository)
	case "push", "pull", "fetch":
		if s.hasFlag("--set-upstream") {
			things = append(things, gitUpstream)
		}
	case "remote":
		things = append(things, gitSettings)
	case "config":
		if len(s.Operands) == 0 || !s.Description.Words[0].Known() || affectsPushes(s.Operands[0]) {
			things = append(things, gitSettings)
		}
	}
	for _, what := range things {
		c.note(what, s, unknown)
	}
}

func (c *call) noteCheckout(s Step) {
	to := s.named(catalog.RoleBranch)
	creates := s.hasFlag("-b", "-B", "--create", "--force-create", "--orphan")
	restoresFiles := len(s.Operands) > 1 || slices.Contains(s.Argv, "--") && len(s.Operands) > 0 && s.Argv[len(s.Argv)-1] != "--"
	switch {
	case s.is("checkout") && !creates && restoresFiles && to == unset:
		return
	case to == unset, !creates && (s.hasFlag("--detach", "--track") || to.text == "-" || to.text == "HEAD" || strings.ContainsAny(to.text, "@~^:")):
		to = unknown
	}
	c.note(gitBranch, s, to)
	c.note(gitBranches, s, unknown)
	// A branch made from another may track it.
	if creates && (len(s.Operands) > 0 || s.hasFlag("--track")) {
		c.note(gitUpstream, s, unknown)
	}
}

func (v view) git(t *document.Target) {
	if len(v.Subcommand) == 0 {
		return
	}
	switch name := v.Subcommand[0]; {
	case name == "push":
		t.Branches, t.RemoteURL = v.repository().push()
	case name == "pull" || name == "fetch" || name == "ls-remote" || name == "clone":
		r := v.repository()
		if config, ok := r.config(); ok && !v.hasFlag("--all", "--multiple") {
			t.RemoteURL = config.url(r.remote(config, false).text, false).text
		}
		if name == "pull" {
			t.Branches = r.branch().list()
		}
	case slices.Contains([]string{"commit", "merge", "rebase", "reset", "cherry-pick", "revert", "am"}, name) && v.named(catalog.RoleBranch) == unset:
		t.Branches = v.repository().branch().list()
	case name == "branch" && v.hasFlag("--move", "-M") && len(t.Branches) == 1:
		if current := v.repository().branch(); current.unknown {
			t.Branches = nil
		} else {
			t.Branches = append(current.list(), t.Branches...)
		}
	}
}

// list is nil for an unknown value, and empty for one that is not set.
func (v value) list() []string {
	switch {
	case v.unknown:
		return nil
	case v == unset:
		return []string{}
	}
	return []string{v.text}
}

// remote returns the name or address of the remote that the step talks to.
func (r repository) remote(config gitConfig, pushing bool) value {
	return r.named(catalog.RoleRemote).orElse(func() value {
		branch := r.branch()
		if branch.unknown || r.changed(gitUpstream) {
			return unknown
		}
		remote := config.last("branch "+branch.text, "remote").or(known("origin"))
		if pushing {
			return config.last("branch "+branch.text, "pushremote").or(config.last("remote", "pushdefault")).or(remote)
		}
		return remote
	})
}

// push returns the remote's branches that a push would update or delete, and the remote's address.
func (r repository) push() (branches []string, address string) {
	p := pusher{repository: r}
	if p.settings, p.configured = r.config(); p.configured {
		p.remote = r.remote(p.settings, true)
		address = p.settings.url(p.remote.text, true).text
	}
	if branches = p.branches(); branches != nil {
		slices.Sort(branches)
	}
	return slices.Compact(branches), address
}

type pusher struct {
	repository
	settings   gitConfig
	configured bool
	remote     value
}

func (p pusher) branches() []string {
	section := "remote " + p.remote.text
	specs := p.Description.WithRole(catalog.RoleRefspec)
	switch {
	case p.named(catalog.RoleRemote).unknown:
		return nil
	case (p.hasFlag("--mirror") || p.settings.last(section, "mirror").text == "true") && p.settings.last(section, "push") == unset:
		// What is only on the remote is deleted.
		local, theirs := p.refs("refs/heads/"), p.refs("refs/remotes/"+p.remote.text+"/")
		if local == nil || p.remote.text == "" {
			return nil
		}
		return append(local, theirs...)
	case p.hasFlag("--all"):
		return p.refs("refs/heads/")
	case len(specs) > 0 || p.hasFlag("--tags"):
		return p.destinations(specs)
	case !p.configured:
		return nil
	}
	for _, spec := range p.settings.all(section, "push") {
		specs = append(specs, command.Lit(spec))
	}
	if len(specs) > 0 {
		return p.destinations(specs)
	}
	switch p.settings.last("push", "default").text {
	case "nothing":
		return []string{}
	case "matching":
		return p.refs("refs/heads/")
	}
	return p.mapped(p.branch())
}

func (p pusher) destinations(specs []command.Word) []string {
	all := []string{}
	for i := 0; i < len(specs); i++ {
		if specs[i].Text == "tag" {
			i++
			continue
		}
		some := p.destination(specs[i])
		if some == nil {
			return nil
		}
		all = append(all, some...)
	}
	return all
}

func (p pusher) destination(spec command.Word) []string {
	if p.printsBranch(spec) {
		return p.mapped(p.branch())
	}
	if !spec.Known() {
		return nil
	}
	from, to, paired := strings.Cut(strings.TrimPrefix(spec.Text, "+"), ":")
	switch {
	case paired && from+to == "":
		return p.refs("refs/heads/")
	case strings.Contains(from, "*"):
		if strings.HasPrefix(from, "refs/tags/") && !paired {
			return []string{}
		} else if from == "refs/heads/*" && (!paired || to == from) {
			return p.refs("refs/heads/")
		}
		return nil
	case paired:
		return branchIn(to).list()
	case from == "HEAD" || from == "@":
		return p.branch().list()
	case !p.hasFlag("--delete") && p.isOnlyTag(from):
		return []string{}
	// git maps neither of these.
	case p.hasFlag("--delete") || strings.HasPrefix(spec.Text, "+"):
		return branchIn(from).list()
	}
	return p.mapped(branchIn(from))
}

// mapped returns where a branch goes when no destination is named: by the remote's refspecs, or to its upstream.
func (p pusher) mapped(branch value) []string {
	if branch.text == "" {
		return branch.list()
	}
	for _, spec := range p.settings.all("remote "+p.remote.text, "push") {
		if from, to, paired := strings.Cut(strings.TrimPrefix(spec, "+"), ":"); paired && from != to && strings.Contains(from, "*") {
			return nil
		} else if paired && branchIn(from) == branch {
			return branchIn(to).list()
		}
	}
	if mode := p.settings.last("push", "default").text; mode == "upstream" || mode == "tracking" {
		if p.changed(gitUpstream) {
			return nil
		}
		return branchIn(p.settings.last("branch "+branch.text, "merge").or(branch).text).list()
	}
	return branch.list()
}

// isOnlyTag reports whether a name is a tag's and no branch's.
func (p pusher) isOnlyTag(name string) bool {
	return slices.Contains(p.refs("refs/tags/"), name) && !slices.Contains(p.refs("refs/heads/"), name)
}

// printsBranch reports whether a word is just $(git branch --show-current), or its like.
func (p pusher) printsBranch(word command.Word) bool {
	text := strings.Trim(word.Text, `"`)
	return len(word.From) == 1 && word.From[0] == p.Index-1 && p.steps[p.Index-1].Description.Prints == catalog.OutputBranch &&
		p.steps[p.Index-1].Dir == p.Dir && text == "$("+p.steps[p.Index-1].Text+")"
}

// branchIn returns the branch that a ref names: unset for a tag or another kind of ref.
func branchIn(ref string) value {
	if name, ok := strings.CutPrefix(strings.TrimPrefix(ref, "refs/"), "heads/"); ok {
		return known(name)
	}
	switch {
	case strings.HasPrefix(ref, "refs/"):
		return unset
	case ref == "HEAD" || strings.Contains(ref, "@{"):
		return unknown
	}
	return known(ref)
}
