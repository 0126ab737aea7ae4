package claude

import (
	"path/filepath"
	"slices"

	"regate/internal/agent"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/jsonfile"
)

// sandbox lets a project always switch the sandbox off or widen it, but switch it on only if trusted.
func sandbox(m agent.Machine) agent.Sandbox {
	usual := []string{filepath.Join(m.Home, ".claude", "settings.json")}
	// CLAUDE_CONFIG_DIR may come from a repository, so the settings there can only count against.
	own := sandboxEnabled(usual, false) && sandboxEnabled([]string{userSettings(m.Home)}, false)
	files, text := projectSandbox(m)
	managed := managedSettings(m)
	return agent.Sandbox{
		On:          !slices.ContainsFunc(files, altersSandbox) && sandboxEnabled(managed, own),
		OnIfTrusted: sandboxEnabled(managed, sandboxEnabled(files, own)),
		Project:     agent.Setting{Name: ".claude/settings#sandbox", Files: files, Text: text},
	}
}

// projectSandbox returns the project's settings files, and the text of their "sandbox" keys.
func projectSandbox(m agent.Machine) (files []string, text string) {
	if fileio.Same(m.Project, m.Home) {
		return nil, ""
	}
	shared, local := projectSettings(m.Project)
	for _, path := range []string{shared, local} {
		if settings, err := jsonfile.Read(path); err == nil && settings.Get("sandbox").Exists() {
			files, text = append(files, path), text+settings.Get("sandbox").Get("@ugly").Raw
		} else if err != nil && !fileio.IsAbsent(err) {
			// The client may yet read what regate cannot.
			files, text = append(files, path), text+"?"
		}
	}
	return files, text
}

// sandboxEnabled returns the last value of sandbox.enabled in the files that the client accepts.
func sandboxEnabled(files []string, enabled bool) bool {
	for _, path := range files {
		settings, err := jsonfile.Read(path)
		if err != nil {
			continue
		}
		if value := settings.Get("sandbox", "enabled"); value.IsBool() && (!value.Bool() || len(mistyped(settings)) == 0) {
			enabled = value.Bool()
		}
	}
	return enabled
}

func altersSandbox(path string) bool {
	settings, err := jsonfile.Read(path)
	return err != nil || settings.Get("sandbox").Get("@ugly").Raw != `{"enabled":true}`
}
