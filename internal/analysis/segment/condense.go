package segment

import (
	"path"
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
	"regate/internal/limit"
)

// isOrdinary reports a path that is no secret, holds no policy, and lies where commands may work.
func isOrdinary(p document.Path) bool {
	return !p.Guarded && (!p.Secret || p.Access == document.Stat) && p.Standing() != document.ScopeOutside
}

// condense shortens the list of files that one word stands for. Many ordinary reads become a read of their
// directory. A secret that the word may not really include makes it unresolved, and draws no objection.
func (f *Files) condense(word command.Word, found []document.Path) []document.Path {
	s := f.segment
	ordinary := slices.DeleteFunc(slices.Clone(found), func(p document.Path) bool { return !isOrdinary(p) })
	if word.Approximate && len(ordinary) > 0 && len(ordinary) < len(found) {
		odd := found[slices.IndexFunc(found, func(p document.Path) bool { return !isOrdinary(p) })]
		s.Unresolved(word.Text + ", which may be " + odd.Text)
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
		if s.Call.Paths.Scope(common) != p.Scope {
			condensed = append(condensed, p)
			continue
		}
		summary.Text, summary.Abs, summary.Rel = word.Text, common, s.Call.Paths.Rel(common)
		summary.Recursive, summary.Partial, summary.Secret = true, true, false
	}
	return condensed
}

// isTooLongAGuess reports a list that would pass a limit although the word may hold few of its files.
// `git ls-files` is taken to print any file below the directory, and most of those may be ignored by git.
func (f *Files) isTooLongAGuess(word command.Word, how Touch) bool {
	call, count := f.segment.Call, len(word.Values)
	return word.Approximate && count > limit.ListedPaths &&
		(!call.Budget.CanSpare(count*limit.StepsPerFile) || how.Access.Changes() && call.pathCount+count > limit.Paths)
}
