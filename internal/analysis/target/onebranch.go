package target

import (
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// describeOneBranch says whether a push sends just one branch to a configured remote, and names that remote's default branch.
func (r repository) describeOneBranch(t *document.Target) {
	config, ok := r.config()
	if !ok || len(t.Branches) != 1 || t.RemoteURL == "" || r.hasFlag("--all", "--tags", "--follow-tags", "--mirror", "--prune", "--delete") {
		return
	}
	remote := r.remote(config, true).text
	section := "remote " + remote
	// Each of these can add force, tags, other repositories, or an order to the server such as "merge when green".
	extras := slices.Concat(
		config.all(section, "push"), config.all(section, "mirror"), config.all(section, "receivepack"),
		config.all("push", "followtags"), config.all("push", "pushoption"), config.all("push", "recursesubmodules"),
	)
	if len(config.all(section, "url")) == 0 || slices.ContainsFunc(extras, func(text string) bool { return !slices.Contains([]string{"false", "no", "check"}, text) }) {
		return
	}
	head := r.read(r.common.join("refs/remotes/" + remote + "/HEAD"))
	if _, err := r.disk.Lstat(r.common.join("reftable").text); head.unknown || err == nil {
		return
	}
	t.DefaultBranch, _ = strings.CutPrefix(strings.TrimSpace(head.text), "ref: refs/remotes/"+remote+"/")
	// A tag can take the place of HEAD if the same command makes it, or of a branch that the command renames or deletes.
	t.OneBranch = r.sendsBranch() && !slices.ContainsFunc(r.steps, func(s Step) bool {
		return s.is("tag") && s.hasEffect(document.EffectWrite) || s.Index < r.Index && s.is("branch") && s.hasFlag("--move", "--delete")
	})
}

// sendsBranch reports whether what is pushed can be nothing but a branch. After `git tag v1`, `git push origin v1` would send a tag.
func (r repository) sendsBranch() bool {
	specs := r.Description.WithRole(catalog.RoleRefspec)
	switch {
	case len(specs) == 0 || len(specs) == 1 && (pusher{repository: r}).printsBranch(specs[0]):
		return true
	case len(specs) > 1 || !specs[0].Known():
		return false
	}
	from, _, paired := strings.Cut(specs[0].Text, ":")
	from = strings.TrimPrefix(from, "refs/heads/")
	// Where a tag has the branch's name too, git refuses the push.
	return from == "HEAD" || slices.Contains(r.refs("refs/heads/"), from) || r.createdBranch(from) || !paired && r.namesNoOtherRef(from)
}

// namesNoOtherRef reports a name that is either a branch's or, so that the push fails, nothing's.
func (r repository) namesNoOtherRef(name string) bool {
	refs := r.refs("refs/")
	makesRefs := func(s Step) bool {
		return s.Index != r.Index && s.hasEffect(document.EffectWrite) && s.Description.Target == "git" && !s.is("add") && !s.is("commit") && !s.is("rm") && !s.is("mv")
	}
	isOther := func(ref string) bool {
		return slices.ContainsFunc([]string{name, "tags/" + name, "remotes/" + name, "remotes/" + name + "/HEAD"}, func(other string) bool { return strings.EqualFold(ref, other) })
	}
	return refs != nil && isPlainName(name) && name != strings.ToUpper(name) && !strings.HasPrefix(name, "refs/") && !slices.ContainsFunc(r.steps, makesRefs) && !slices.ContainsFunc(refs, isOther)
}

// createdBranch reports whether the step follows one such as `git switch -c NAME`.
func (r repository) createdBranch(name string) bool {
	return slices.ContainsFunc(r.steps[:r.Index], func(s Step) bool {
		return s.createsBranch() && s.Dir == r.Dir && s.named(catalog.RoleBranch).text == name && slices.Contains(r.Command.After, s.Index)
	})
}
