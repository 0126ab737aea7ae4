package target

import (
	"path"
	"slices"
	"strings"

	"regate/internal/catalog"
)

// repository is a git repository as a step finds it. Its directories are unknown if it cannot be found.
type repository struct {
	view
	// own holds the work tree's HEAD, and common what all work trees share.
	own, common value
}

func (v view) repository() repository {
	lost := repository{v, unknown, unknown}
	_, redirected := v.Command.Env["GIT_DIR"]
	if v.Remote || redirected || v.hasFlag("--git-dir") || v.Getenv != nil && v.Getenv("GIT_DIR") != "" {
		return lost
	}
	for _, dir := range v.upwards(".git") {
		info, err := v.disk.Lstat(dir.text)
		if err != nil || dir.unknown {
			continue
		}
		if info.Mode().IsRegular() {
			link, ok := strings.CutPrefix(v.read(dir).text, "gitdir:")
			if !ok {
				return lost
			}
			dir = resolve(path.Dir(dir.text), link)
		}
		common := v.read(dir.join("commondir"))
		if common.text != "" {
			common = resolve(dir.text, common.text)
		}
		return repository{v, dir, common.or(dir)}
	}
	return lost
}

func resolve(dir, name string) value {
	if name = strings.TrimSpace(name); isAbs(name) {
		return known(name)
	}
	return known(dir).join(name)
}

// branch returns the branch that is checked out: unset on a detached HEAD.
func (r repository) branch() value {
	if r.own.unknown || r.changed(catalog.ChangesGitRepository) {
		return unknown
	}
	elsewhere := false
	switched := r.latest(catalog.ChangesGitBranch, func(by Step) bool {
		theirs := view{r.call, by}.repository().own
		elsewhere = theirs != r.own
		return theirs.unknown || !elsewhere
	})
	if switched != unset && elsewhere {
		return unknown
	}
	return switched.orElse(func() value {
		head := r.read(r.own.join("HEAD"))
		name, onBranch := strings.CutPrefix(strings.TrimSpace(head.text), "ref: refs/heads/")
		switch {
		// A repository that keeps its refs in tables has this in place of HEAD.
		case head.text == "" || name == ".invalid":
			return unknown
		case !onBranch:
			return unset
		}
		return known(name)
	})
}

// refs returns the names below a prefix such as "refs/heads/", or nil if they are not known.
func (r repository) refs(prefix string) []string {
	packed := r.read(r.common.join("packed-refs"))
	if _, err := r.disk.Lstat(r.common.join("reftable").text); packed.unknown || err == nil || r.changed(catalog.ChangesGitBranches, catalog.ChangesGitRepository) {
		return nil
	}
	if r.budget.Text(len(packed.text)); r.budget.Spent() {
		return nil
	}
	names := []string{}
	for line := range strings.Lines(packed.text) {
		if _, name, ok := strings.Cut(strings.TrimSpace(line), " "+prefix); ok {
			names = append(names, name)
		}
	}
	for queue := []string{""}; len(queue) > 0; queue = queue[1:] {
		entries, _ := r.disk.ReadDir(path.Join(r.common.text, prefix, queue[0]))
		for _, entry := range entries {
			if name := path.Join(queue[0], entry.Name()); entry.IsDir() {
				queue = append(queue, name)
			} else if name != "HEAD" {
				names = append(names, name)
			}
		}
	}
	if r.budget.Spent() {
		return nil
	}
	slices.Sort(names)
	return slices.Compact(names)
}
