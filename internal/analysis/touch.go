package analysis

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
	"regate/internal/limit"
)

// use is how a path is touched.
type use struct {
	access             document.Access
	recursive, partial bool
	// follow descends through links; replaces overwrites all below; disturbs may put a link there.
	follow, replaces, disturbs bool
	redirect, guessed          bool
	// fromShell resolves from the shell's directory, not the program's.
	fromShell bool
}

// touch records the paths that a word names, and returns them.
func (s *segment) touch(word command.Word, how use) []document.Path {
	if word.Certainty > command.OneOf {
		s.unresolvedPath(word, how)
		return nil
	}
	var found []document.Path
	for _, name := range word.Candidates() {
		if len(found)+len(s.Paths) > limit.ListedPaths && s.a.ctx.Err() != nil {
			s.a.err = cmp.Or(s.a.err, s.a.ctx.Err())
			break
		}
		if name == "" || name == "-" && !how.redirect && !s.exists(command.Lit(name)) {
			continue
		}
		if place, ok := s.locate(name, how); ok {
			place.Glob = word.Glob
			found = append(found, place)
		} else {
			s.unresolvedPath(command.Lit(name), how)
		}
	}
	found = s.condense(word, found)
	for _, place := range found {
		s.record(place, how)
	}
	return found
}

func (s *segment) unresolvedPath(word command.Word, how use) {
	s.unknown(document.Unresolved, word.Text)
	s.changes(how)
	// "$dir/.env" is a secret wherever it lies.
	if name := strings.NewReplacer(`"`, "", `'`, "").Replace(word.Text); how.access != document.Stat &&
		(!how.guessed || strings.Contains(name, "/")) && s.a.paths.IsSecret(name) {
		s.Secrets = command.Union(s.Secrets, []string{name})
		s.effect(document.EffectSecret)
	}
}

func (s *segment) changes(how use) {
	if how.access.Changes() && !how.redirect {
		s.effect(document.Effect(how.access))
		// An entry that states no change of its own makes only those of its paths.
		if s.about.Catalogued && !slices.Contains(s.about.Effects, document.EffectWrite) && !slices.Contains(s.about.Effects, document.EffectDelete) {
			s.Tags = command.Union(s.Tags, []string{"files"})
		}
	}
}

func (s *segment) locate(name string, how use) (document.Path, bool) {
	r := s.a.paths
	place := document.Path{
		Text: name, Access: how.access, Recursive: how.recursive, Partial: how.partial, Redirect: how.redirect, Guessed: how.guessed,
	}
	cwd := s.dir
	if how.redirect || how.fromShell {
		cwd = s.Cwd
	}
	if s.Remote {
		place.Abs, place.Scope, place.Secret = path.Clean(name), document.ScopeRemote, r.IsSecret(name)
		if !paths.IsAbs(name) {
			place.Abs = path.Join(cwd, name)
		}
		if place.Rel = place.Abs; place.Abs == "/dev/null" {
			place.Scope = document.ScopeDevice
		}
		return place, true
	}
	link, _ := r.Real(cwd, name, false)
	// Deleting a link leaves its target alone.
	abs, ok := r.Real(cwd, name, how.access != document.Delete)
	if !ok {
		return place, false
	}
	place.Abs, place.Rel, place.Scope = abs, r.Rel(abs), r.Scope(abs)
	place.Secret = r.IsSecret(abs) || link != abs && r.IsSecret(link)
	if mode, exists := r.Type(abs); exists && !mode.IsDir() {
		place.Recursive = false
	} else if mode.IsDir() && strings.HasSuffix(abs, ".env") {
		// A directory of that name is a Python environment.
		place.Secret = false
	} else if !exists {
		place.New = place.Secret && how.access == document.Write
	}
	if (how.access.Changes() || how.guessed) && place.Scope != document.ScopeDevice {
		reach := paths.Itself
		if place.Recursive && !how.partial && (how.replaces || how.access == document.Delete) {
			reach = paths.Whole
		} else if place.Recursive {
			reach = paths.Contents
		}
		place.Guarded = r.IsGuarded(abs, reach) || link != abs && r.IsGuarded(link, reach)
	}
	return place, true
}

func isOrdinary(p document.Path) bool {
	return !p.Guarded && (!p.Secret || p.Access == document.Stat) && p.Scope != document.ScopeOutside
}

// condense keeps a word that stands for many files from filling the document, or from
// drawing an objection over a file that it may not include.
func (s *segment) condense(word command.Word, found []document.Path) []document.Path {
	ordinary := slices.DeleteFunc(slices.Clone(found), func(p document.Path) bool { return !isOrdinary(p) })
	if word.Approximate && len(ordinary) > 0 && len(ordinary) < len(found) {
		odd := found[slices.IndexFunc(found, func(p document.Path) bool { return !isOrdinary(p) })]
		s.unknown(document.Unresolved, word.Text+", which may be "+odd.Text)
		found = ordinary
	}
	if len(found) <= limit.ListedPaths || found[0].Access.Changes() {
		return found
	}
	var condensed []document.Path
	summaries := map[document.Scope]int{}
	for _, p := range found {
		at, started := summaries[p.Scope]
		if !isOrdinary(p) || p.Scope != document.ScopeProject {
			condensed = append(condensed, p)
			continue
		}
		if !started {
			at, summaries[p.Scope] = len(condensed), len(condensed)
			condensed = append(condensed, p)
		}
		summary := &condensed[at]
		common := summary.Abs
		for !paths.Within(p.Abs, common) && common != "." {
			common = path.Dir(common)
		}
		if s.a.paths.Scope(common) != p.Scope {
			condensed = append(condensed, p)
			continue
		}
		summary.Text, summary.Abs, summary.Rel = word.Text, common, s.a.paths.Rel(common)
		summary.Recursive, summary.Partial, summary.Secret = true, true, false
	}
	return condensed
}

func (s *segment) record(place document.Path, how use) {
	if s.seenPaths[place] {
		return
	}
	if s.a.pathCount++; s.a.pathCount > limit.Paths {
		s.a.Exceeded(&limit.Error{What: "paths", Limit: limit.Paths})
		// Those that could draw an objection are still wanted, up to a point.
		if isOrdinary(place) || s.a.pathCount > 2*limit.Paths && len(s.Paths) > limit.ListedPaths {
			return
		}
	}
	if s.seenPaths == nil {
		s.seenPaths = map[document.Path]bool{}
	}
	s.seenPaths[place] = true
	s.Paths = append(s.Paths, place)
	switch place.Scope {
	case document.ScopeDevice:
		// Opening an input's descriptor for writing reopens the file behind it.
		if place.Access.Changes() && (place.Abs == "/dev/stdin" || strings.HasPrefix(place.Abs, "/dev/fd/") && !isOutputPipe(place.Abs)) {
			s.unknown(document.Unresolved, place.Text)
		}
		if place.Access == document.Delete {
			s.changes(how)
		}
	case document.ScopeRemote:
		s.changes(how)
	default:
		s.changes(how)
		s.noteDisturbance(place, how)
		if how.follow && place.Recursive {
			s.followLinks(place, how)
		}
	}
}

func isOutputPipe(abs string) bool {
	return abs == "/dev/fd/1" || abs == "/dev/fd/2" || abs == command.OutputPipe
}

// followLinks adds where the links below a directory lead, for a program that goes through them.
func (s *segment) followLinks(dir document.Path, how use) {
	if dir.Scope == document.ScopeOutside {
		return
	}
	var links []string
	complete := s.a.paths.Walk(dir.Abs, func(f paths.Found) bool {
		if f.Type&fs.ModeSymlink != 0 {
			links = append(links, path.Join(dir.Abs, f.Below))
		}
		return true
	})
	if !complete {
		s.unknown(document.Unresolved, "the links below "+dir.Text)
	}
	for _, link := range links {
		target, ok := s.locate(link, how)
		switch {
		// The program may well pass this one by, so it is no ground for an objection.
		case !ok || !isOrdinary(target):
			s.unknown(document.Unresolved, "the link "+s.a.paths.Rel(link))
		case !paths.Within(target.Abs, dir.Abs):
			target.Text = target.Rel
			s.record(target, how)
		}
	}
}
