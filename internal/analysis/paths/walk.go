package paths

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"regate/internal/limit"
)

// List returns a real directory's entries. It is not ok once too many have been listed.
func (r *Resolver) List(dir string) (entries []fs.DirEntry, ok bool) {
	if r.ListedTooMany() {
		return nil, false
	}
	if r.LookedUp = append(r.LookedUp, dir+"/"); !r.IsDir(dir) {
		return nil, !differsByProcess(dir) && (!r.windows || isDrivePath(dir))
	}
	entries, err := r.disk.ReadDir(dir)
	r.listed += len(entries) + 1
	r.budget.Items(300 + len(entries)*(24+len(dir)/20))
	for _, entry := range entries {
		abs := strings.TrimSuffix(dir, "/") + "/" + entry.Name()
		if r.types[abs] = (fileType{r.typeOf(abs, entry.Type()), true}); r.windows {
			r.spellings[abs] = abs
		}
	}
	// What the hook may not list, the shell may not either.
	return entries, err == nil || errors.Is(err, fs.ErrPermission)
}

// ListedTooMany reports whether no more directories will be listed. That comes before the budget is spent,
// so that a large tree leaves a word unresolved and does not fail the call.
func (r *Resolver) ListedTooMany() bool {
	return r.listed > limit.DirectoryEntries || !r.budget.CanSpare(0)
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
		r.LookedUp = append(r.LookedUp, root+"/")
		return true
	}
	for queue := []Found{{Type: mode}}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		if !visit(file) || !file.Type.IsDir() {
			continue
		}
		dir := path.Join(root, file.Below)
		entries, ok := r.List(dir)
		if !ok {
			return false
		}
		for _, entry := range entries {
			mode := entry.Type()
			if r.windows {
				mode = r.typeOf(path.Join(dir, entry.Name()), mode)
			}
			queue = append(queue, Found{strings.TrimPrefix(file.Below+"/"+entry.Name(), "/"), file.Depth + 1, mode})
		}
	}
	return true
}
