package analysis

import (
	"encoding/base64"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

// powerShellHost is the analyzer as PowerShell's front end sees it.
type powerShellHost struct{ *analyzer }

func (h powerShellHost) Windows() bool { return h.paths.Windows() }

func (h powerShellHost) Cmdlet(name string) (string, bool) {
	return h.setting.Catalog.Cmdlet(name, h.Windows())
}

func (h powerShellHost) Bind(cmdlet string, args []command.Argument) *command.Binding {
	return h.setting.Catalog.Bind(cmdlet, args)
}

func (h powerShellHost) OpensInput(cmdlet string) bool {
	_, pipeline := h.setting.Catalog.PipedPaths(cmdlet)
	return pipeline == catalog.PipelinePaths || pipeline == catalog.PipelineFiles
}

func (h powerShellHost) Locate(cwd, text string) string {
	name, ok := h.fileSystemPath(cwd, text)
	if abs, found := h.paths.Logical(cwd, name); ok && found {
		return abs
	}
	return ""
}

func (h powerShellHost) Wildcard(cwd, pattern string) (words []command.Word) {
	if !paths.HasWildcard(pattern) {
		return nil
	}
	name, ok := h.fileSystemPath(cwd, pattern)
	found := h.paths.Wildcard(cwd, name, false)
	if ok && found.Partial || strings.Contains(pattern, "`") {
		return []command.Word{{Text: pattern, Certainty: command.Opaque, Many: true}}
	}
	for _, match := range found.Names {
		words = append(words, command.Word{Text: strings.TrimPrefix(match, "./"), Glob: found.Absolute})
	}
	if len(words) > 0 && h.paths.Scope(found.Absolute) != document.ScopeProject {
		h.globbed = append(h.globbed, found.Absolute)
	}
	return words
}

func (h powerShellHost) Reparses(program string) bool {
	name, isExe := strings.CutSuffix(strings.ToLower(program), ".exe")
	return !isExe && !slices.Contains(strings.Fields(h.system.WindowsExecutables), name)
}

// Run reads the paths that PowerShell itself opens by its rules, and then records the command as any other.
func (h powerShellHost) Run(cmd command.Command) command.Result {
	resolve := func(word command.Word) command.Word {
		if cmd.Remote {
			return word
		}
		return h.resolvePath(cmd.Cwd, word, wildcards{expand: true, hidden: true})
	}
	cmd.Redirects, cmd.Paths = slices.Clone(cmd.Redirects), slices.Clone(cmd.Paths)
	for i, redirect := range cmd.Redirects {
		if redirect.Access != "" {
			cmd.Redirects[i].Target = resolve(redirect.Target)
		}
	}
	for i, use := range cmd.Paths {
		cmd.Paths[i].Word = resolve(use.Word)
	}
	if cmd.Cmdlet == nil && len(cmd.Words) > 0 && h.Windows() {
		name := strings.TrimSuffix(strings.ToLower(cmd.Words[0].Text), ".exe")
		if slices.Contains(strings.Fields(h.system.WindowsNamesakes), name) {
			cmd.Builtin = true
			cmd.Unknowns = append(cmd.Unknowns, document.Unknown{Kind: document.Unresolved, Text: "whether " + name + " is Windows' own"})
		}
	}
	return h.analyzer.Run(cmd)
}

// runPowerShell follows the script that pwsh is given.
func (s *segment) runPowerShell(context command.Context) {
	var sources []command.Word
	if words := s.about.WithRole(catalog.RolePowerShell); len(words) > 0 {
		sources = append(sources, joined(words))
	}
	for _, word := range s.about.WithRole(catalog.RoleEncoded) {
		wide, err := base64.StdEncoding.DecodeString(word.Text)
		if err != nil || !word.Known() {
			sources = append(sources, word.AsUnknown())
			continue
		}
		decoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(wide)
		sources = append(sources, command.Lit(string(decoded)))
	}
	for _, source := range sources {
		s.CodeFrom = command.Union(s.CodeFrom, source.From)
		if source.Text == "-" {
			s.runStdin(context)
		}
		if !source.Known() || source.Text == "-" {
			s.unknown(document.Unresolved, source.Text)
			s.effect(document.EffectRunCode)
		} else if !s.tooDeep() {
			s.a.walk(document.PowerShell, command.Script{Context: context, Source: source.Text})
		}
	}
	if len(sources) > 0 && !s.a.paths.Windows() && (s.Program != "pwsh" || len(sources) > 1) {
		s.unknown(document.Unresolved, "the paths of a script that runs on Windows")
	}
}

// adaptToWindows reads a program's words as they are meant there.
func (s *segment) adaptToWindows() {
	if !s.a.paths.Windows() {
		// Under WSL, a Windows program has paths of its own.
		for _, word := range s.cmd.Words[1:] {
			foreign := func(v string) bool {
				return strings.Contains(v, `\`) || strings.Contains(v, ":/") && !strings.Contains(v, "://")
			}
			if strings.HasSuffix(s.cmd.Words[0].Text, ".exe") && slices.ContainsFunc(word.Candidates(), foreign) {
				s.unknown(document.Unresolved, word.Text)
			}
		}
		return
	}
	if ending := strings.ToLower(path.Ext(s.cmd.Words[0].Text)); ending == ".cmd" || ending == ".bat" {
		for _, word := range s.cmd.Words[1:] {
			if strings.ContainsAny(strings.Join(s.known(word), ""), "&|<>^%!\"\r\n") {
				s.unknown(document.Unresolved, word.Text+", which cmd.exe reads again")
			}
		}
	}
	for i, u := range s.about.Uses {
		if s.Remote || !isPathRole(u.Role) && !slices.Contains([]catalog.Role{
			catalog.RoleRevision, catalog.RoleMaybePath, catalog.RoleRest, catalog.RoleUnknown, catalog.RoleFilter,
		}, u.Role) {
			continue
		}
		if u.Word.Certainty <= command.OneOf {
			s.about.Uses[i].Word = u.Word.Map(slashed)
		}
		// No shell expands wildcards for a Windows program, so many do it themselves.
		if name := slashed(u.Word.Text); isPathRole(u.Role) && u.Word.Known() && strings.ContainsAny(name, "*?") {
			found := s.a.paths.Wildcard(s.dir, name, true)
			if u.Word = (command.Word{Text: name, Approximate: true, Glob: found.Absolute}).Choice(found.Names); found.Partial {
				u.Word = u.Word.AsUnknown()
			}
			s.about.Uses = append(s.about.Uses, u)
		}
	}
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func isPathRole(role catalog.Role) bool {
	return slices.Contains([]catalog.Role{
		catalog.RoleStat, catalog.RoleRead, catalog.RoleWrite, catalog.RoleDelete, catalog.RoleEdit, catalog.RoleMove,
		catalog.RoleDestination, catalog.RoleRun, catalog.RoleDirectory,
	}, role)
}

// windowsProgram returns a program's name as Windows finds it: in any case, and with or without its ending.
func windowsProgram(name string) string {
	name = strings.ToLower(name)
	if ending := path.Ext(name); ending == ".exe" || ending == ".cmd" || ending == ".bat" {
		return strings.TrimSuffix(name, ending)
	}
	return name
}
