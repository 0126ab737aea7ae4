package target

import (
	"path"
	"strings"

	"regate/internal/catalog"
)

// repository is a git repository as a step finds it. Its directories are unknown if it cannot be found.
type repository struct {
	view
	// own holds the work tree's HEAD, and common what all work trees share.
	own, common value
}

// redirected reports whether git is told where the repository is, or where not to look.
func (v view) redirected() bool {
	v.onDisk = true
	return v.hasFlag("--git-dir", "--bare") || v.variable("GIT_DIR", "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_CEILING_DIRECTORIES") != unset
}

func (v view) repository() repository {
	lost := repository{v, unknown, unknown}
	if v.Remote || v.redirected() {
		return lost
	}
	v.onDisk = true
	for _, dir := range v.upwards(".git") {
		info, err := v.disk.Lstat(dir.text)
		// A bare repository hides the one around it.
		if dir.unknown || err != nil && v.exists(dir.join("../HEAD")) && v.exists(dir.join("../objects")) {
			return lost
		}
		if err != nil {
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
		return repository{lost.view, dir, common.or(dir)}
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
	elsewhere, created, takesFiles := false, false, false
	switched := r.latest(catalog.ChangesGitBranch, func(by Step) bool {
		theirs := r.seenBy(by).repository().own
		elsewhere = theirs != r.own
		created, takesFiles = by.createsBranch(), by.is("checkout")
		// Renaming a branch moves the HEAD of every work tree that is on it.
		return theirs.unknown || !elsewhere || by.is("branch")
	})
	// Checking out a tag, a commit or a remote's branch leaves HEAD detached, and checking out a deleted file leaves it as it is.
	if switched != unset && elsewhere || switched.text != "" && !created && (r.localBranch(switched.text) != switched || takesFiles && !r.knowsBranch(switched.text)) {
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
