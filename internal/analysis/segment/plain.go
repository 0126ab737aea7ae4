package segment

import (
	"slices"

	"regate/internal/document"
)

// MarkPlain marks the files that have a secret's name and hide nothing. It stops at the first segment that could put
// a credential in one, as `npm login` does. If unordered is set, as it is for a loop, a later segment may come first too.
func (c *Call) MarkPlain(unordered bool) {
	last := slices.IndexFunc(c.Segments, mayChangeFiles)
	if last < 0 {
		last = len(c.Segments) - 1
	} else if unordered {
		return
	}
	plain := map[string]bool{}
	for _, s := range c.Segments[:last+1] {
		for i, p := range s.Paths {
			if !p.Secret || p.Access == document.Stat || p.Recursive || s.Remote {
				continue
			}
			if _, known := plain[p.Abs]; !known {
				plain[p.Abs] = c.Paths.IsPlain(p.Abs)
			}
			s.Paths[i].Plain = plain[p.Abs]
		}
	}
}

func mayChangeFiles(s *Segment) bool {
	return len(s.Effects)+len(s.Unknowns) > 0 ||
		slices.ContainsFunc(s.Paths, func(p document.Path) bool { return p.Access.Changes() && p.Scope != document.ScopeDevice })
}
