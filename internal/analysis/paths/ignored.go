package paths

import (
	"io/fs"
	"path"
	"strings"

	"regate/internal/limit"
	"regate/internal/plumbing/gitfiles"
)

// IsIgnored reports whether git certainly ignores a path and tracks nothing in it. One that is not on disk is taken for a directory.
func (r *Resolver) IsIgnored(abs string) bool {
	if r.ignoreChecks++; r.ignoreChecks > limit.IgnoreChecks || !r.budget.CanSpare(limit.PlainFileSteps) {
		return false
	}
	tree, ok := gitfiles.Around(gitDisk{r}, path.Dir(abs))
	if !ok || !r.mayBeTree(tree.Root) {
		return false
	}
	mode, exists := r.Type(abs)
	return tree.Ignores(gitDisk{r}, strings.TrimPrefix(abs, tree.Root+"/"), mode.IsDir() || !exists)
}

// IsOrdinaryTree reports whether all at and below a path was seen, and none of it is a secret, a database, a repository,
// a file of policy or a socket. It does not look into the folders that skip picks by name.
func (r *Resolver) IsOrdinaryTree(abs string, skip func(name string) bool) bool {
	ordinary := true
	complete := r.Walk(abs, func(file Found) bool {
		name := path.Join(abs, file.Below)
		r.treeEntries++
		ordinary = ordinary && r.treeEntries <= limit.DeletedEntries && r.budget.CanSpare(0) &&
			file.Type&^(fs.ModeDir|fs.ModeSymlink) == 0 && !isRepositoryPart(path.Base(name)) &&
			!r.IsSecret(name) && !r.IsDatabase(name) && !r.IsGuarded(name, Itself)
		return ordinary && !skip(path.Base(name))
	})
	return complete && ordinary
}

// isRepositoryPart knows a bare repository by its HEAD.
func isRepositoryPart(name string) bool {
	return strings.EqualFold(name, ".git") || name == "HEAD" || name == ".hg" || name == ".jj" || name == ".svn"
}
