package paths

import (
	"path"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/plumbing/gitfiles"
)

// Granted returns the directories of one place: PlaceGranted, PlaceAgent or PlaceSession. It is asked only when a path may lie there.
type Granted func(document.Place) []string

// places is what a Resolver has found out about repositories and granted directories. Most calls need none of it.
type places struct {
	ready      bool
	repository string
	granted    map[document.Place][]string
	trees      map[string]gitfiles.Tree
}

// gitDisk lets gitfiles read through a Resolver.
type gitDisk struct{ *Resolver }

func (d gitDisk) Resolve(abs string) string {
	if resolved, ok := d.Real("", abs, true); ok {
		return resolved
	}
	return ""
}

// Standing is Scope for the analysis's own choices: the session's whole repository counts as the project, and a granted directory as allowed.
func (r *Resolver) Standing(abs string) document.Scope {
	p := document.Path{Abs: abs, Scope: r.Scope(abs)}
	r.Place(&p)
	return p.Standing()
}

// Place fills in what more is known of a path that does not lie in the project's own directory.
func (r *Resolver) Place(p *document.Path) {
	if p.Scope == document.ScopeProject || p.Scope == document.ScopeDevice {
		return
	}
	defer r.ForgetLookups()()
	r.findPlaces()
	trees := r.treesAround(p.Abs)
	own := slices.IndexFunc(trees, func(t gitfiles.Tree) bool { return t.Common == r.places.repository })
	switch {
	case own >= 0:
		p.Place, p.Tree = document.PlaceRepository, trees[own].Root
	case r.isIn(document.PlaceGranted, p.Abs):
		p.Place = document.PlaceGranted
	case r.isIn(document.PlaceAgent, p.Abs):
		p.Place = document.PlaceAgent
	case p.Scope != document.ScopeOutside:
	case p.Access.Changes() && r.isIn(document.PlaceSession, p.Abs):
		p.Place = document.PlaceSession
	case len(trees) > 0:
		p.Place, p.Tree = document.PlaceOtherRepository, trees[0].Root
	}
}

// AddTree records that a command makes a work tree where nothing is yet.
func (r *Resolver) AddTree(abs string) {
	r.findPlaces()
	if _, exists := r.Type(abs); !exists && r.mayBeTree(abs) {
		r.places.trees[abs] = gitfiles.Tree{Root: abs, Common: abs + "/.git"}
	}
}

// ForgetLookups returns a function that drops the lookups made since, for an answer that must not go stale as a path does.
// A place is one: it depends only on .git, which no approved command changes.
func (r *Resolver) ForgetLookups() func() {
	before := len(r.LookedUp)
	return func() { r.LookedUp = r.LookedUp[:before] }
}

func (r *Resolver) findPlaces() {
	if r.places.ready {
		return
	}
	defer r.ForgetLookups()()
	r.places = places{ready: true, granted: map[document.Place][]string{}, trees: map[string]gitfiles.Tree{}}
	if r.project == "" {
		return
	}
	// The second test is for a repository of dot files: ~/.dotfiles may be bare, and have no main work tree.
	if tree, ok := gitfiles.Around(gitDisk{r}, r.project); ok && r.mayBeTree(tree.Main()) && r.mayBeTree(tree.Common) {
		r.places.repository = tree.Common
	}
}

func (r *Resolver) isIn(place document.Place, abs string) bool {
	dirs, known := r.places.granted[place]
	if !known && r.layout.Granted != nil {
		for _, dir := range r.layout.Granted(place) {
			dirs = append(dirs, r.place(dir))
		}
		r.places.granted[place] = dirs
	}
	r.budget.Items(len(dirs))
	return slices.ContainsFunc(dirs, func(dir string) bool { return Within(abs, dir) })
}

// treesAround returns the work trees that hold a path, the nearest first.
func (r *Resolver) treesAround(abs string) (trees []gitfiles.Tree) {
	for dir := abs; dir != path.Dir(dir) && !r.holdsHome(dir); dir = path.Dir(dir) {
		r.budget.Bytes(100 + len(dir))
		tree, known := r.places.trees[dir]
		if !known && r.mayBeTree(dir) && r.IsDir(dir) {
			tree, _ = gitfiles.At(gitDisk{r}, dir)
			r.places.trees[dir] = tree
		}
		if tree.Root != "" {
			trees = append(trees, tree)
		}
	}
	return trees
}

// mayBeTree is false where a repository would take in the user's own settings, or everybody's temporary files.
func (r *Resolver) mayBeTree(dir string) bool {
	return r.home != "" && !r.holdsHome(dir) && !r.IsHiddenInHome(dir) && !slices.Contains(tempDirectories, dir)
}

// IsHiddenInHome reports whether a path is or lies in a hidden entry of the home directory.
func (r *Resolver) IsHiddenInHome(abs string) bool { return strings.HasPrefix(abs, r.home+"/.") }

// directoryPattern is an allowed directory with wildcards: a real directory, and a pattern for each name below it.
type directoryPattern struct {
	start string
	parts []string
}

func (r *Resolver) parsePattern(dir string) (pattern directoryPattern, ok bool) {
	if r.windows {
		dir = Slashed(dir)
	}
	wildcard := strings.IndexAny(dir, "*?[")
	if wildcard < 0 {
		return pattern, false
	}
	cut := strings.LastIndexByte(dir[:wildcard], '/') + 1
	return directoryPattern{r.place(dir[:cut]), strings.Split(strings.ReplaceAll(dir[cut:], "[!", "[^"), "/")}, true
}

// inPattern reports whether a path is or lies in a directory that the pattern matches. As in a shell, no wildcard matches a leading dot.
func (r *Resolver) inPattern(abs string, pattern directoryPattern) bool {
	dir := strings.TrimSuffix(pattern.start, "/")
	below, ok := strings.CutPrefix(abs, dir+"/")
	names := strings.Split(below, "/")
	if !ok || pattern.start == "" || len(names) < len(pattern.parts) {
		return false
	}
	for i, part := range pattern.parts {
		if matched, _ := path.Match(part, names[i]); !matched || strings.HasPrefix(names[i], ".") && !strings.HasPrefix(part, ".") {
			return false
		}
		dir += "/" + names[i]
	}
	mode, exists := r.Type(dir)
	return mode.IsDir() || !exists
}
