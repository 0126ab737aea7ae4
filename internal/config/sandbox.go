package config

import (
	"path/filepath"
	"slices"

	"regate/internal/agent/claude"
	"regate/internal/plumbing/jsonfile"
)

// sandboxName is the name in a pin of the project's sandbox settings. They are pinned
// apart from their files, which the client rewrites whenever a prompt adds a rule.
const sandboxName = ".claude/settings#sandbox"

// Sandboxed reports whether Claude Code's settings confine shell commands.
// A project can always switch the sandbox off or widen it, but switches it on only if trusted.
func (c *Config) Sandboxed() bool {
	own := []string{filepath.Join(c.Places.Home, ".claude", "settings.json")}
	// CLAUDE_CONFIG_DIR may come from a repository, so it can only count against.
	on := sandboxEnabled(own, false) && sandboxEnabled([]string{claude.UserSettings(c.Places.Home)}, false)
	if files, _ := c.ProjectSandbox(); c.SandboxTrusted() {
		on = sandboxEnabled(files, on)
	} else if slices.ContainsFunc(files, altersSandbox) {
		return false
	}
	return sandboxEnabled(claude.ManagedSettings(c.Places.ClaudeManaged), on)
}

// ProjectSandbox returns the project's settings files, and the text of their "sandbox" keys.
func (c *Config) ProjectSandbox() (files []string, text string) {
	if realPath(c.Places.Project) == realPath(c.Places.Home) {
		return nil, ""
	}
	shared, local := claude.ProjectSettings(c.Places.Project)
	for _, path := range []string{shared, local} {
		if settings, err := jsonfile.Read(path); err == nil && settings.Get("sandbox").Exists() {
			files, text = append(files, path), text+settings.Get("sandbox").Get("@ugly").Raw
		} else if err != nil && !isAbsent(err) {
			// The client may yet read what regate cannot.
			files, text = append(files, path), text+"?"
		}
	}
	return files, text
}

// SandboxTrusted reports whether the project's sandbox settings count.
func (c *Config) SandboxTrusted() bool {
	if c.Settings.ProjectConfig != "tighten" {
		return c.Settings.ProjectConfig == "trust"
	}
	_, text := c.ProjectSandbox()
	stored, _ := c.Places.readPin(realPath(c.Places.Project))
	return stored.Digests[sandboxName] == digest(text)
}

// PinSandbox trusts the text that ProjectSandbox returned.
func (c *Config) PinSandbox(text string) error {
	return c.Places.updatePin(realPath(c.Places.Project), map[string]string{sandboxName: digest(text)})
}

// sandboxEnabled returns the last value of sandbox.enabled in the files that the client accepts.
func sandboxEnabled(files []string, enabled bool) bool {
	for _, path := range files {
		settings, err := jsonfile.Read(path)
		if err != nil {
			continue
		}
		if value := settings.Get("sandbox", "enabled"); value.IsBool() && (!value.Bool() || len(claude.Mistyped(settings)) == 0) {
			enabled = value.Bool()
		}
	}
	return enabled
}

func altersSandbox(path string) bool {
	settings, err := jsonfile.Read(path)
	return err != nil || settings.Get("sandbox").Get("@ugly").Raw != `{"enabled":true}`
}
