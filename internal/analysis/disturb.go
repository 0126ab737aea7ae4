package analysis

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
	"regate/internal/limit"
)

// disturbance is a place where the disk will not be as it was seen, once a segment has run.
type disturbance struct {
	segment int
	abs     string
}

func (s *segment) noteDisturbance(place document.Path, how use) {
	mode, exists := s.a.paths.Type(place.Abs)
	removesRoute := place.Access == document.Delete && exists && mode&(fs.ModeDir|fs.ModeSymlink) != 0
	// A glob would hand such a name to a program as a flag.
	makesFlag := place.Access == document.Write && strings.HasPrefix(path.Base(place.Abs), "-")
	makesLink := place.Access == document.Write && (how.disturbs || slices.Contains(s.Tags, "links"))
	// With it, git may take the directory for a bare repository.
	makesRepository := place.Access == document.Write && path.Base(place.Abs) == "HEAD"
	if removesRoute || makesFlag || makesLink || makesRepository {
		s.a.disturbances = append(s.a.disturbances, disturbance{s.Index, place.Abs})
	}
}

// carriesLinks reports whether a source may be, or hold, a link.
func (s *segment) carriesLinks(source command.Word) bool {
	return source.Certainty > command.OneOf || slices.ContainsFunc(source.Candidates(), func(name string) bool {
		abs, _ := s.a.paths.Real(s.dir, name, false)
		mode, _ := s.a.paths.Type(abs)
		return !mode.IsRegular()
	})
}

// madeEarlier reports whether an earlier segment writes at or below the path.
func (s *segment) madeEarlier(word command.Word) bool {
	abs, _ := s.a.paths.Real(s.dir, word.Text, true)
	return slices.ContainsFunc(s.a.segments[:s.Index], func(earlier *segment) bool {
		return slices.ContainsFunc(earlier.Paths, func(p document.Path) bool {
			return p.Access == document.Write && !p.Redirect && (p.Abs == abs || strings.HasPrefix(p.Abs, abs+"/"))
		})
	})
}

// madeDirectories returns the directories that the program makes, if nothing that can be seen would make it fail.
func (s *segment) madeDirectories() (made []string) {
	if !slices.Contains(s.Tags, "makes-directories") || len(s.Unknowns) > 0 || len(s.Paths) != len(s.about.Words) {
		return nil
	}
	_, parents := s.Flags["--parents"]
	for i, place := range s.Paths {
		existing := place.Abs
		for _, exists := s.a.paths.Type(existing); !exists && existing != path.Dir(existing); _, exists = s.a.paths.Type(existing) {
			existing = path.Dir(existing)
		}
		if place.Scope != document.ScopeProject && place.Scope != document.ScopeTemp || !s.about.Words[i].Known() ||
			len(place.Text) > limit.NameBytes || strings.Contains(place.Text, "..") || s.blockedEarlier(place.Abs, parents) ||
			!s.a.paths.IsDir(existing) || !parents && (existing != path.Dir(place.Abs) || slices.Contains(made, place.Abs)) {
			return nil
		}
		made = append(made, place.Abs)
	}
	return made
}

// blockedEarlier reports whether an earlier segment may have put something in a new directory's way.
func (s *segment) blockedEarlier(abs string, mayExist bool) bool {
	return slices.ContainsFunc(s.a.segments[:s.Index], func(earlier *segment) bool {
		return slices.ContainsFunc(earlier.Paths, func(p document.Path) bool {
			if slices.Contains(earlier.Tags, "makes-directories") && !p.Redirect {
				return !mayExist && paths.Within(p.Abs, abs)
			}
			return p.Access == document.Write && paths.Within(abs, p.Abs)
		})
	})
}

// markDisturbed withdraws what was read from the disk about places that another segment moves, links or removes.
func (a *analyzer) markDisturbed() {
	if len(a.disturbances) == 0 {
		return
	}
	unordered := slices.ContainsFunc([]string{
		document.FeatureLoop, document.FeatureBackground, document.FeaturePipeline, document.FeatureProcessSubstitution,
	}, func(feature string) bool { return a.features[feature] })
	by := map[string][]disturbance{}
	for _, d := range a.disturbances {
		for _, place := range []string{d.abs, path.Dir(d.abs) + "/"} {
			// Two are enough to find one by a segment other than any given one.
			if others := by[place]; len(others) == 0 || len(others) == 1 && others[0].segment != d.segment {
				by[place] = append(others, d)
			}
		}
	}
	for _, s := range a.segments {
		for _, place := range s.consulted {
			for _, d := range by[place] {
				if d.segment < s.Index || unordered && d.segment != s.Index {
					s.unknown(document.Unresolved, a.paths.Rel(d.abs)+", which this command moves, links or removes")
				}
			}
		}
	}
}
