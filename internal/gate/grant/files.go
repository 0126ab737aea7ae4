package grant

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/analysis/paths"
	"regate/internal/document"
	"regate/internal/limit"
)

// places returns a segment's paths under each of their names.
func (f *finder) places(s *document.Segment) (places []document.Path) {
	for _, p := range s.Paths {
		if p.Scope == document.ScopeDevice || p.Scope == document.ScopeRemote {
			continue
		}
		places = append(places, p)
		// A rule may name the link and not its target.
		written := path.Clean(paths.Slashed(p.Text))
		if !path.IsAbs(written) && !strings.Contains(written, ":") {
			written = path.Join(s.Cwd, written)
		}
		if written != p.Abs {
			places = append(places, document.Path{Abs: written, Access: p.Access, Guessed: true})
		}
	}
	// `git show HEAD:src/a.go` reads a file from the repository, and has no path.
	for _, operand := range s.Operands {
		if at := strings.LastIndexAny(operand, ":)"); at >= 0 && s.Program == "git" {
			for _, dir := range []string{s.Cwd, f.doc.Project} {
				places = append(places, document.Path{Abs: path.Join(dir, operand[at+1:]), Access: document.Read, Guessed: true})
			}
		}
	}
	return places
}

func applies(l agent.Limit, access document.Access, abs string) (covers, below bool) {
	if l.Path == nil || l.OnlyChanges && !access.Changes() {
		return false, false
	}
	return l.Path(abs)
}

// descends reports whether a segment may change or show what lies below a path. Listing names does neither, and nor
// does a build, a test or a commit that reads a directory: every such run would be withheld for an .env beside it.
func descends(s *document.Segment, p document.Path) bool {
	if p.Access != document.Read {
		return p.Recursive && p.Access.Changes()
	}
	works := slices.ContainsFunc(s.Tags, func(tag string) bool {
		return slices.Contains([]string{"build", "test", "lint", "format", "task", "record"}, tag)
	})
	return !works && !p.Redirect && (p.Recursive || !p.Guessed || len(s.Subcommand) > 0)
}

// search looks below a directory for a file that a rule covers, the nearest first.
func (f *finder) search(root document.Path, limits []agent.Limit) (Match, bool) {
	// For a change, a rule against reading says nothing of what else the directory holds.
	limits = slices.DeleteFunc(slices.Clone(limits), func(l agent.Limit) bool {
		_, below := applies(l, root.Access, root.Abs)
		return !below || root.Access == document.Write && !l.OnlyChanges
	})
	if len(limits) == 0 {
		return Match{}, false
	}
	if info, err := f.disk.Lstat(root.Abs); err != nil || !info.IsDir() {
		return Match{}, false
	}
	for queue := []string{root.Abs}; len(queue) > 0; queue = queue[1:] {
		entries, err := f.disk.ReadDir(queue[0])
		f.listed += len(entries) + 10
		f.work += len(entries) * len(limits)
		if f.listed > limit.RuleEntries || f.work > limit.RuleComparisons || err != nil && !errors.Is(err, fs.ErrPermission) {
			return matchOf(limits[0].Rule, root.Abs, true), true
		}
		for _, entry := range entries {
			abs, deeper := path.Join(queue[0], entry.Name()), false
			for _, l := range limits {
				covers, below := l.Path(abs)
				if deeper = deeper || below; covers {
					return matchOf(l.Rule, abs, false), true
				}
			}
			if deeper && entry.IsDir() && !strings.HasSuffix(abs, "/.git/objects") {
				queue = append(queue, abs)
			}
		}
	}
	return Match{}, false
}
