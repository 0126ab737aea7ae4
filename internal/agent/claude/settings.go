package claude

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/plumbing/jsonfile"
)

// configDirectory returns where the client keeps the user's settings and transcripts.
// A repository can set the variable behind it, so it must never decide an approval.
func configDirectory(home string) string {
	return cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), usualConfigDirectory(home))
}

func usualConfigDirectory(home string) string {
	if runtime.GOOS == "windows" {
		// There the client ignores HOME, which some set to another place for Git.
		home = cmp.Or(os.Getenv("USERPROFILE"), home)
	}
	return filepath.Join(home, ".claude")
}

// userSettings returns the path of the user's settings.
func userSettings(home string) string { return filepath.Join(configDirectory(home), "settings.json") }

// projectSettings returns the paths of a project's shared and personal settings.
func projectSettings(project string) (shared, local string) {
	return filepath.Join(project, ".claude", "settings.json"), filepath.Join(project, ".claude", "settings.local.json")
}

// managedDirectory returns where the client looks for managed settings.
func managedDirectory(m agent.Machine) string {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return filepath.Join(m.System, "ClaudeCode")
	}
	return filepath.Join(m.System, "claude-code")
}

// Guarded also names the usual place of the user's settings, since another session may run with other variables.
// The transcript says which directories the session has been given.
func (Code) Guarded(m agent.Machine) []string {
	guarded := []string{managedDirectory(m)}
	for _, dir := range slices.Compact([]string{filepath.Join(m.Home, ".claude"), configDirectory(m.Home)}) {
		guarded = append(guarded, filepath.Join(dir, "settings.json"), filepath.Join(dir, "remote-settings.json"))
	}
	if m.Transcript != "" {
		guarded = append(guarded, m.Transcript)
	}
	return guarded
}

// managedSettings returns the main managed settings file, then those merged into it.
func managedSettings(m agent.Machine) []string {
	directory := managedDirectory(m)
	files := []string{filepath.Join(directory, "managed-settings.json")}
	entries, _ := os.ReadDir(filepath.Join(directory, "managed-settings.d"))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".json" && entry.Name()[0] != '.' {
			files = append(files, filepath.Join(directory, "managed-settings.d", entry.Name()))
		}
	}
	return files
}

// serverSettings returns the client's copy of the settings that an organization manages on the server, or "" if there are none.
func serverSettings(home string) string {
	path := filepath.Join(configDirectory(home), "remote-settings.json")
	if settings, err := jsonfile.ReadObject(path); err != nil || len(jsonfile.Items(settings.Get())) == 0 {
		return ""
	}
	return path
}

// replacesManagedFiles reports whether the server's settings, at the path that serverSettings gave, keep the client from reading the managed files.
func replacesManagedFiles(server string) bool {
	settings, err := jsonfile.ReadObject(server)
	return server != "" && err == nil && settings.Get("managedSourcesBehavior").Str != "merge"
}

// each stands in a path for every item of a list or object.
const each = "*"

// settingTypes are the types that the client insists on, for the settings that people most often edit.
var settingTypes = []struct {
	path []string
	kind string
}{
	{[]string{"model"}, "a string"},
	{[]string{"apiKeyHelper"}, "a string"},
	{[]string{"outputStyle"}, "a string"},
	{[]string{"cleanupPeriodDays"}, "a number"},
	{[]string{"includeCoAuthoredBy"}, "true or false"},
	{[]string{"alwaysThinkingEnabled"}, "true or false"},
	{[]string{"enableAllProjectMcpServers"}, "true or false"},
	{[]string{"disableAllHooks"}, "true or false"},
	{[]string{"allowManagedHooksOnly"}, "true or false"},
	{[]string{"env"}, "an object"},
	{[]string{"statusLine"}, "an object"},
	{[]string{"enabledPlugins"}, "an object"},
	{[]string{"sandbox"}, "an object"},
	{[]string{"sandbox", "enabled"}, "true or false"},
	{[]string{"permissions"}, "an object"},
	{[]string{"permissions", "allow"}, "a list"},
	{[]string{"permissions", "ask"}, "a list"},
	{[]string{"permissions", "deny"}, "a list"},
	{[]string{"permissions", "additionalDirectories"}, "a list"},
	{[]string{"permissions", "additionalDirectories", each}, "a string"},
	{[]string{"permissions", "defaultMode"}, "a string"},
	{[]string{"permissions", "disableBypassPermissionsMode"}, "a string"},
	{[]string{"hooks"}, "an object"},
	{[]string{"hooks", each}, "a list"},
	{[]string{"hooks", each, each}, "an object"},
	{[]string{"hooks", each, each, "matcher"}, "a string"},
	{[]string{"hooks", each, each, "hooks"}, "a list"},
	{[]string{"hooks", each, each, "hooks", each}, "an object"},
	{[]string{"hooks", each, each, "hooks", each, "command"}, "a string"},
	{[]string{"hooks", each, each, "hooks", each, "args"}, "a list"},
	{[]string{"hooks", each, each, "hooks", each, "timeout"}, "a number"},
}

// mistyped describes the wrong values, and those of the wrong type, in a settings file.
// One is enough for the client to ignore the whole file, hooks included.
func mistyped(settings *jsonfile.File) []string {
	var found []string
	var visit func(value gjson.Result, path []string, kind string)
	visit = func(value gjson.Result, path []string, kind string) {
		if len(path) == 0 {
			if got := jsonfile.Kind(value); got != kind {
				found = append(found, fmt.Sprintf("%s: this must be %s, not %s", settings.Place(value.Index), kind, got))
			}
			return
		}
		for _, item := range jsonfile.Items(value) {
			if path[0] == each || path[0] == item.Key.Str {
				visit(item.Value, path[1:], kind)
			}
		}
	}
	for _, setting := range settingTypes {
		visit(settings.Get(), setting.path, setting.kind)
	}
	oneOf := func(choices string, path ...any) {
		if value := settings.Get(path...); value.Type == gjson.String && !listed(choices, value.Str) {
			found = append(found, fmt.Sprintf("%s: this must be one of %s", settings.Place(value.Index), strings.ReplaceAll(choices, " ", ", ")))
		}
	}
	oneOf("default manual acceptEdits plan auto dontAsk bypassPermissions", "permissions", "defaultMode")
	oneOf("disable", "permissions", "disableBypassPermissionsMode")
	oneOf("command", "statusLine", "type")
	if days := settings.Get("cleanupPeriodDays"); days.Type == gjson.Number && days.Num < 1 {
		found = append(found, settings.Place(days.Index)+": this must be at least 1")
	}
	return found
}
