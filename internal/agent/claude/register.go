package claude

import (
	"regate/internal/agent"
	"regate/internal/plumbing/jsonfile"
)

// Register returns the change that makes the client run executable as its hook.
func (Code) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return editSettings(m, scope, func(settings *jsonfile.File) (warnings []string, err error) {
		for _, fault := range mistyped(settings) {
			warnings = append(warnings, fault+"; until that is mended, Claude Code ignores the whole file")
		}
		return warnings, addHooks(settings, executable)
	}), nil
}

// Unregister returns the change that removes regate's hooks.
func (Code) Unregister(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return editSettings(m, scope, func(settings *jsonfile.File) ([]string, error) {
		remove(settings, ownHooks(settings, executable))
		return nil, nil
	}), nil
}

func editSettings(m agent.Machine, scope agent.Scope, apply func(*jsonfile.File) ([]string, error)) []agent.Edit {
	edit := agent.Edit{Path: userSettings(m.Home), Mode: 0o600, Apply: apply}
	switch shared, local := projectSettings(m.Project); scope {
	case agent.Project:
		edit.Path, edit.Mode = shared, 0o644
	case agent.Local:
		edit.Path = local
	case agent.Managed:
		edit.Path, edit.Mode = managedSettings(m)[0], 0o644
	}
	return []agent.Edit{edit}
}
