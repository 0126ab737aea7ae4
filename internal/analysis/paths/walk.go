package paths

import (
	"errors"
	"io/fs"
	"path"

	"regate/internal/limit"
)

// list returns a real directory's entries. It is not ok once the bounds are spent.
func (r *Resolver) list(dir string) (entries []fs.DirEntry, ok bool) {
	if r.Spent() {
		return nil, false
	}
	if !r.IsDir(dir) {
		return nil, !differsByProcess(dir) && (!r.windows || isDrivePath(dir))
	}
	r.LookedUp = append(r.LookedUp, dir+"/")
	entries, err := r.disk.ReadDir(dir)
	r.listed += len(entries) + 1
	for _, entry := range entries {
		abs := path.Join(dir, entry.Name())
		if r.types[abs] = (fileType{r.typeOf(abs, entry.Type()), true}); r.windows {
			r.spellings[abs] = abs
		}
	}
	// What the hook may not list, the shell may not either.
	return entries, err == nil || errors.Is(err, fs.ErrPermission)
}

// Spent reports whether the bounds on listing directories are used up.
func (r *Resolver) Spent() bool {
	return r.listed > limit.DirectoryEntries
}

// Found is a file met by Walk. Below is its path below the root, which for the root itself is empty.
type Found struct {
	Below string
	Depth int
	Type  fs.FileMode
}

// Walk visits a real path and all below it, following no link, and reports whether it saw everything.
func (r *Resolver) Walk(root string, visit func(Found) (descend bool)) (complete bool) {
	mode, exists := r.Type(root)
	if !exists {
		return true
	}
	for queue := []Found{{Type: mode}}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		if !visit(file) || !file.Type.IsDir() {
			continue
		}
		entries, ok := r.list(path.Join(root, file.Below))
		if !ok {
			return false
		}
		for _, entry := range entries {
			below := path.Join(file.Below, entry.Name())
			queue = append(queue, Found{below, file.Depth + 1, r.types[path.Join(root, below)].mode})
		}
	}
	return true
}
