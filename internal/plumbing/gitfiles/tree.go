// Package gitfiles reads what git keeps on disk: which work trees make up a repository, and what its index lists.
//
// Paths are real and absolute, with forward slashes. Whatever is not laid out as git lays it out is not known.
package gitfiles

import (
	"io/fs"
	"path"
	"strings"
)

// Disk is where the files are read.
type Disk interface {
	// Type returns a file's type, without following a final link.
	Type(abs string) (mode fs.FileMode, exists bool)
	ReadFile(abs string) ([]byte, error)
	// Resolve returns a path with its links resolved, or "" if that fails.
	Resolve(abs string) string
}

// Tree is one work tree.
type Tree struct {
	Root string
	// Own holds its HEAD and its index. Common is the same for all work trees of a repository, and for no others.
	Own, Common string
}

// Main returns the root of the work tree that the others are linked to. In a bare repository that is the tree's own.
func (t Tree) Main() string {
	if path.Base(t.Common) == ".git" {
		return path.Dir(t.Common)
	}
	return t.Root
}

// Around returns the nearest work tree at or above a directory.
func Around(disk Disk, dir string) (Tree, bool) {
	for ; dir != path.Dir(dir); dir = path.Dir(dir) {
		if tree, ok := At(disk, dir); ok {
			return tree, true
		}
	}
	return Tree{}, false
}

// At returns the work tree whose root is a directory.
func At(disk Disk, dir string) (Tree, bool) {
	entry := dir + "/.git"
	tree := Tree{Root: dir, Own: entry, Common: entry}
	mode, exists := disk.Type(entry)
	if exists && mode.IsRegular() {
		tree.Own = named(disk, entry, "gitdir:")
		// An archive can bring a .git file that names any repository, so the repository must name this tree too.
		if list := path.Dir(tree.Own); path.Base(list) == "worktrees" && named(disk, tree.Own+"/gitdir", "") == entry {
			tree.Common = path.Dir(list)
		}
	} else if !mode.IsDir() {
		return Tree{}, false
	}
	if _, hasHead := disk.Type(tree.Own + "/HEAD"); !hasHead || tree.Own == "" {
		return Tree{}, false
	}
	return tree, true
}

// named returns the path that a file holds after a prefix.
func named(disk Disk, file, prefix string) string {
	content, err := disk.ReadFile(file)
	name, ok := strings.CutPrefix(string(content), prefix)
	if name = strings.TrimSpace(name); err != nil || !ok || name == "" {
		return ""
	}
	if !path.IsAbs(name) && !strings.HasPrefix(name[1:], ":/") {
		name = path.Dir(file) + "/" + name
	}
	return disk.Resolve(name)
}
