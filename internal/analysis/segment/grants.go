package segment

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// MarkForGrants adds the facts that only grants need: whether a word is computed, whose program a file is, and what deleting a path would lose.
func (c *Call) MarkForGrants() {
	for _, s := range c.Segments {
		if s.Remote || s.Indirect {
			continue
		}
		s.Computed = slices.ContainsFunc(s.Command.Words, func(word command.Word) bool { return !word.Known() })
		s.OwnProgram = s.Executable != "" && c.isOwnProgram(s.Executable)
		for i, p := range s.Paths {
			inProject := p.Standing() == document.ScopeProject
			if p.Access != document.Delete || !inProject && p.Scope != document.ScopeTemp {
				continue
			}
			// Looking through a tree is the costly part, and is of no use for what git does not ignore.
			if s.Paths[i].Ignored = inProject && c.Paths.IsIgnored(p.Abs); s.Paths[i].Ignored || !inProject {
				s.Paths[i].Ordinary = c.Paths.IsOrdinaryTree(p.Abs, c.System.IsFetchedFolder)
			}
		}
	}
}

func (c *Call) isOwnProgram(executable string) bool {
	abs, ok := c.Paths.Real("", executable, true)
	return ok && c.Paths.Standing(abs) == document.ScopeProject && !c.Paths.IsSecret(abs) &&
		!c.System.IsProjectDirectory(path.Dir(executable)) && !c.System.IsProjectDirectory(path.Dir(abs)) &&
		!slices.ContainsFunc(strings.Split(abs, "/"), c.System.IsFetchedFolder)
}
