package analysis

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/segment"
	"regate/internal/document"
)

// disturbance sums up how the segments so far may have changed which directories can be entered.
type disturbance struct {
	// seen counts the segments that are summed up.
	seen int
	// anywhere is set after a program that may change more than the paths it names.
	anywhere bool
	places   map[string]bool
}

func (d *disturbance) add(s *segment.Segment) {
	changes := slices.ContainsFunc(s.Effects, func(e document.Effect) bool { return e != document.EffectRemoteRead && e != document.EffectSecret })
	onlyFiles := slices.Contains(s.Tags, "files")
	d.anywhere = d.anywhere || len(s.Unknowns) > 0 || changes && !onlyFiles
	for _, p := range s.Paths {
		// Neither a redirect nor a plain mkdir can take a directory away.
		if onlyFiles && p.Access.Changes() && !p.Redirect && !slices.Contains(s.Tags, "makes-directories") {
			d.places[p.Abs] = true
		}
	}
}

// mayBeShut reports a directory that cannot be entered, or at or above which a segment so far changes something by name.
func (h *host) mayBeShut(cwd, dir string) bool {
	d := &h.disturbed
	for ; d.seen < len(h.call.Segments); d.seen++ {
		d.add(h.call.Segments[d.seen])
	}
	abs, ok := h.call.Paths.Real(cwd, dir, true)
	if !ok || h.call.Paths.IsShut(abs) {
		return true
	}
	for !d.places[abs] && abs != path.Dir(abs) {
		abs = path.Dir(abs)
	}
	return d.places[abs]
}

func (h *host) CanEnter(cwd, dir string) bool {
	// The shell passes through each directory on the way, even one that ".." then leaves.
	route, parts := []string{".", dir}, strings.Split(dir, "/")
	for i, part := range parts {
		if part == ".." && i > 0 {
			route = append(route, strings.Join(parts[:i], "/")+"/")
		}
	}
	return !slices.ContainsFunc(route, func(name string) bool { return h.mayBeShut(cwd, name) }) && !h.disturbed.anywhere
}

// findsRoot reports whether git is sure to name the repository. It fails inside .git, and in a directory that is missing or shut.
func (h *host) findsRoot(s *segment.Segment) bool {
	dir, _ := s.Disk.Real(".", true)
	return h.call.Paths.IsDir(dir) && !strings.Contains(dir+"/", "/.git/") && !h.mayBeShut(s.Dir, ".")
}
