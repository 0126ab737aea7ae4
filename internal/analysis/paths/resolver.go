// Package paths turns a word into a real location, and says where that lies.
//
// A path is resolved as the kernel would, one component at a time, so that
// "link/.." leads where it really does. All reading goes through FS and is
// bounded. A Resolver serves one call and remembers what it saw.
package paths

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"

	"regate/internal/limit"
)

// Layout is the places that give a path its meaning.
type Layout struct {
	Home, Project, Cwd string
	Allowed, Guarded   []string
	Granted            Granted
	// These are patterns for the ends of paths; see Names. Settings and Shared are the secrets that IsPlain looks into.
	Secret, Public, GuardedNames, Settings, Shared string
	// Later and Databases are such patterns too, for files that other tools run and for databases.
	Later, Databases string
}

// Resolver answers questions about paths for one call.
type Resolver struct {
	disk   FS
	budget *limit.Budget
	layout Layout

	home, cwd, project string
	roots, allowed     []string
	allowedPatterns    []directoryPattern
	places             places
	guarded            []string
	guardedNames       Names
	secret, public     Names

	laterNames, databaseNames func() Names

	windows   bool
	spellings map[string]string

	types map[string]fileType
	// LookedUp collects each location that an answer depended on, so that the answer can be withdrawn if a command changes it.
	// A listed directory ends in "/".
	LookedUp []string

	listed, ignoreChecks, treeEntries int
}

type fileType struct {
	mode   fs.FileMode
	exists bool
}

// New returns a resolver for the layout, which counts its work in the budget.
func New(disk FS, budget *limit.Budget, layout Layout) *Resolver {
	r := &Resolver{
		disk: disk, budget: budget, layout: layout, types: map[string]fileType{}, windows: layout.isWindows(), spellings: map[string]string{},
		secret: ParseNames(layout.Secret), public: ParseNames(layout.Public),
	}
	r.laterNames = sync.OnceValue(func() Names { return ParseNames(layout.Later) })
	r.databaseNames = sync.OnceValue(func() Names { return ParseNames(layout.Databases) })
	r.home = r.place(layout.Home)
	r.cwd = r.place(layout.Cwd)
	if r.project = r.place(layout.Project); r.project == "" {
		r.project = r.cwd
	}
	if r.holdsHome(r.project) {
		r.project = ""
	} else if r.roots = []string{r.project}; !r.holdsHome(r.cwd) {
		r.roots = append(r.roots, r.cwd)
	}
	for _, dir := range layout.Allowed {
		r.allowed = append(r.allowed, r.place(dir))
		if pattern, ok := r.parsePattern(dir); ok {
			r.allowedPatterns = append(r.allowedPatterns, pattern)
		}
	}
	r.LookedUp = nil
	return r
}

func (r *Resolver) place(dir string) string {
	if !r.IsAbs(dir) {
		return ""
	}
	abs, _ := r.Real("", dir, true)
	return abs
}

func (r *Resolver) holdsHome(dir string) bool {
	return dir == "" || strings.HasSuffix(dir, "/") || Within(r.home, dir)
}

// Budget returns the budget in which the work is counted.
func (r *Resolver) Budget() *limit.Budget { return r.budget }

// Home returns the real home directory.
func (r *Resolver) Home() string { return r.home }

// Cwd returns the real directory of the call.
func (r *Resolver) Cwd() string { return r.cwd }

// Project returns the real project directory, or "" when the session began in the home directory or above.
func (r *Resolver) Project() string { return r.project }

// IsAbs reports whether a path needs no working directory.
func IsAbs(name string) bool { return path.IsAbs(name) }

// Within reports whether abs is dir or lies below it.
func Within(abs, dir string) bool {
	rest, ok := strings.CutPrefix(abs, strings.TrimSuffix(dir, "/"))
	return ok && dir != "" && abs != "" && (rest == "" || rest[0] == '/')
}

// Type returns the type of the file at a real path, without following a final link.
func (r *Resolver) Type(abs string) (mode fs.FileMode, exists bool) {
	r.LookedUp = append(r.LookedUp, abs)
	r.budget.Bytes(150 + 2*len(abs))
	known, ok := r.types[abs]
	// Nothing lies below what is not there.
	if parent, seen := r.types[abs[:max(strings.LastIndexByte(abs, '/'), 0)]]; !ok && seen && !parent.exists && !r.windows {
		r.types[abs] = parent
	} else if !ok && (!r.windows || isDrivePath(abs)) {
		r.budget.Steps(6 + len(abs)/100)
		if info, err := r.disk.Lstat(abs); err == nil {
			known = fileType{r.typeOf(abs, info.Mode()), true}
		}
		r.types[abs] = known
	}
	return known.mode, known.exists
}

// ReadFile returns the content of a small file.
func (r *Resolver) ReadFile(abs string) ([]byte, error) {
	content, err := r.disk.ReadFile(abs)
	r.budget.Steps(10)
	r.budget.Bytes(4 * len(content))
	return content, err
}

// IsSmallFile reports whether a real path is a regular file of at most that size.
func (r *Resolver) IsSmallFile(abs string, size int64) bool {
	r.budget.Steps(6)
	info, err := r.disk.Lstat(abs)
	return err == nil && info.Mode().IsRegular() && info.Size() <= size
}

// IsDir reports whether a real path is a directory.
func (r *Resolver) IsDir(abs string) bool {
	mode, _ := r.Type(abs)
	return mode.IsDir()
}

// Real returns the location of name, seen from cwd, with links resolved: the last one only if followLast.
// It is not ok when the location cannot be told, or the budget is spent.
func (r *Resolver) Real(cwd, name string, followLast bool) (abs string, ok bool) {
	if r.budget.Bytes(300 + 4*min(len(cwd)+len(name), limit.PathBytes)); r.budget.Spent() || len(name) > limit.PathBytes || len(cwd) > limit.PathBytes {
		return "", false
	}
	if r.windows {
		return r.realOnWindows(cwd, name, followLast)
	}
	if !IsAbs(name) {
		if cwd == "" {
			return "", false
		}
		name = cwd + "/" + name
	}
	at, pending, links := "/", strings.Split(name, "/"), 0
	for len(pending) > 0 {
		part := pending[0]
		pending = pending[1:]
		if part == "" || part == "." {
			continue
		}
		if part == ".." && differsByProcess(at) {
			return at, false
		}
		next := strings.TrimSuffix(at, "/") + "/" + part
		if part == ".." {
			next = path.Dir(at)
		}
		if part == ".." || differsByProcess(next) {
			at = next
			continue
		}
		if mode, _ := r.Type(next); mode&fs.ModeSymlink == 0 || len(pending) == 0 && !followLast {
			at = next
			continue
		}
		r.budget.Steps(6)
		target, err := r.disk.ReadLink(next)
		if links++; err != nil || links > limit.PathLinks {
			return next, false
		}
		if IsAbs(target) {
			at = "/"
		}
		pending = append(strings.Split(target, "/"), pending...)
	}
	return at, true
}

// differsByProcess reports whether a link there would lead the hook elsewhere than the shell.
func differsByProcess(abs string) bool {
	return strings.HasPrefix(abs, "/proc/") || strings.HasPrefix(abs, "/dev/fd") || strings.HasPrefix(abs, "/dev/std")
}

// Chdir returns where a shell's cd may lead, and whether it is sure to succeed.
// A shell reads ".." from the text, but falls back on the disk, or is set to prefer it.
func (r *Resolver) Chdir(cwd, dir string) (places []string, sure bool) {
	physical, ok := r.Real(cwd, dir, true)
	if !ok {
		return []string{""}, false
	}
	logical, _ := r.Logical(cwd, dir)
	if same, _ := r.Real("", logical, true); same != physical {
		return []string{logical, physical}, false
	}
	// "missing/../src" cleans to a directory that exists, yet cd fails on it.
	parts := strings.Split(dir, "/")
	for i, part := range parts {
		if part != ".." || i == 0 {
			continue
		}
		if before, _ := r.Real(cwd, strings.Join(parts[:i], "/")+"/", true); !r.IsDir(before) {
			return []string{logical}, false
		}
	}
	return []string{logical}, r.IsDir(physical)
}

// IsShut reports a directory that this user may not enter, or that lies in such a one.
func (r *Resolver) IsShut(abs string) bool {
	r.budget.Steps(6)
	_, err := r.disk.Lstat(abs + "/.")
	return errors.Is(err, fs.ErrPermission)
}

// Rel returns a real path as seen from the call's directory.
func (r *Resolver) Rel(abs string) string {
	up, base := "", r.cwd
	for !Within(abs, base) {
		if base == path.Dir(base) || base == "" {
			return abs
		}
		up, base = up+"../", path.Dir(base)
	}
	return path.Clean(up + "./" + strings.TrimPrefix(abs, base))
}
