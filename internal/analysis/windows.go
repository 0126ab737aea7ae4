package analysis

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/powershell"
	"regate/internal/analysis/roles"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
)

// adaptToWindows reads a program's words as a Windows program does, whichever shell starts it.
func adaptToWindows(s *segment.Segment) {
	if !s.Call.Paths.Windows() {
		// Under WSL, a Windows program has paths of its own.
		for _, word := range s.Command.Words[1:] {
			foreign := func(v string) bool {
				return strings.Contains(v, `\`) || strings.Contains(v, ":/") && !strings.Contains(v, "://")
			}
			if strings.HasSuffix(s.Command.Words[0].Text, ".exe") && slices.ContainsFunc(word.Candidates(), foreign) {
				s.Unresolved(word.Text)
			}
		}
		return
	}
	if ending := strings.ToLower(path.Ext(s.Command.Words[0].Text)); ending == ".cmd" || ending == ".bat" {
		for _, word := range s.Command.Words[1:] {
			if strings.ContainsAny(strings.Join(s.Values(word), ""), "&|<>^%!\"\r\n") {
				s.Unresolved(word.Text + ", which cmd.exe reads again")
			}
		}
	}
	for i, u := range s.Description.Uses {
		if s.Remote || !roles.IsPath(u.Role) && !slices.Contains([]catalog.Role{
			catalog.RoleRevision, catalog.RoleMaybePath, catalog.RoleRest, catalog.RoleUnknown, catalog.RoleFilter,
		}, u.Role) {
			continue
		}
		if u.Word.Certainty <= command.OneOf {
			s.Description.Uses[i].Word = u.Word.Map(paths.Slashed)
		}
		// No shell expands wildcards for a Windows program, so many do it themselves, much as PowerShell does.
		if name := paths.Slashed(u.Word.Text); roles.IsPath(u.Role) && u.Word.Known() && strings.ContainsAny(name, "*?") {
			found := powershell.Wildcard(s.Call.Paths, s.Dir, name, true)
			if u.Word = (command.Word{Text: name, Approximate: true, Glob: found.Absolute}).Choice(found.Names); found.Partial {
				u.Word = u.Word.AsUnknown()
			}
			s.Description.Uses = append(s.Description.Uses, u)
		}
	}
}

// windowsProgram returns a program's name as Windows finds it: in any case, and with or without its ending.
func windowsProgram(name string) string {
	name = strings.ToLower(name)
	if ending := path.Ext(name); ending == ".exe" || ending == ".cmd" || ending == ".bat" {
		return strings.TrimSuffix(name, ending)
	}
	return name
}
