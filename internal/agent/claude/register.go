package claude

import (
	"regate/internal/agent"
	"regate/internal/plumbing/jsonfile"
)

const mergeAdvice = `register the hook there, or add "managedSourcesBehavior": "merge" to them`

// Register returns the change that makes the client run executable as its hook.
func (Code) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return editSettings(m, scope, func(settings *jsonfile.File) (warnings []string, err error) {
		for _, fault := range mistyped(settings) {
			if scope != agent.Managed {
				fault += "; until that is mended, Claude Code ignores the whole file"
			}
			warnings = append(warnings, fault)
		}
		// The administrator's home need not show what the users' accounts are sent.
		if server := serverSettings(m.Home); scope == agent.Managed && replacesManagedFiles(server) {
			warnings = append(warnings, server+" holds server-managed settings, so Claude Code ignores the managed file; "+mergeAdvice)
		} else if scope == agent.Managed && server == "" {
			warnings = append(warnings, "Claude Code ignores the managed file for users who get server-managed settings or an MDM profile; if yours do, "+mergeAdvice)
		}
		return warnings, addHooks(settings, executable, scope == agent.Project || scope == agent.Local)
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
