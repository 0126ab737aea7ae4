package target

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
)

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
		if p.budget.Items(20 + 4*len(some) + len(p.settings)); some == nil || p.budget.Spent() {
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
	// git applies neither the remote's refspecs nor push.default to these.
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
		if p.changed(catalog.ChangesGitUpstream) {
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
