package analysis

import (
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// environment records the variables that the command line sets. Those nobody has vouched for
// count against the segment only if it is a program, which may read them.
func (s *segment) environment(program bool) {
	for _, variables := range []map[string]command.Word{s.cmd.Env, s.cmd.Assigned} {
		for _, name := range slices.Sorted(maps.Keys(variables)) {
			value := variables[name]
			s.Env[name] = value.Text
			s.ArgsFrom = command.Union(s.ArgsFrom, value.From)
			// Passing a secret on under a secret's name reveals nothing.
			if program && !s.a.system.IsSecretVariable(name) {
				s.receive(value)
			}
			if s.isHarmless(name, value) || s.searchesProject(name, program) {
				continue
			}
			if s.a.system.IsCodeVariable(name) {
				s.unknown(document.HiddenCode, "variable "+name)
			}
			if program {
				s.unknown(document.Uncatalogued, "variable "+name)
			}
		}
	}
}

func (s *segment) isHarmless(name string, value command.Word) bool {
	if s.a.system.IsHarmlessVariable(name) || value.Known() && s.a.system.IsHarmlessVariable(name+"="+value.Text) {
		return true
	}
	return slices.ContainsFunc(s.about.Environment, func(pattern string) bool {
		byName, _ := path.Match(pattern, name)
		return byName || value.Known() && pattern == name+"="+value.Text
	})
}

// searchesProject reports an exported search path that stays in the project, where it can load no code of a new kind.
func (s *segment) searchesProject(name string, program bool) bool {
	value, exported := s.cmd.Env[name]
	if !exported || !s.a.system.IsSearchVariable(name) || !value.Known() || s.Remote || s.a.paths.Windows() ||
		program && !slices.Contains(s.Effects, document.EffectRunProjectCode) {
		return false
	}
	return !slices.ContainsFunc(strings.Split(value.Text, ":"), func(dir string) bool {
		abs, ok := s.a.paths.Real(s.dir, dir, true)
		return !ok || strings.HasPrefix(dir, "~") || s.a.paths.Scope(abs) != document.ScopeProject
	})
}

// printVariable notes that the program prints an environment variable.
func (s *segment) printVariable(name string) {
	s.reveal(name)
	s.receive(s.cmd.Env[name])
}
