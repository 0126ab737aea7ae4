package claude

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/gitfiles"
	"regate/internal/plumbing/jsonfile"
)

// sandbox lets a project always switch the sandbox off or widen it, but switch it on only if trusted.
func (s *sources) sandbox() agent.Sandbox {
	usual := []string{filepath.Join(s.Home, ".claude", "settings.json")}
	// CLAUDE_CONFIG_DIR may come from a repository, so the settings there can only count against.
	own := sandboxEnabled(usual, false) && sandboxEnabled([]string{userSettings(s.Home)}, false)
	files, text := s.projectSandbox()
	managed := managedSettings(s.Machine)
	enabled := func(below bool) bool {
		if server := serverSettings(s.Home); server != "" {
			// The client may take either managed source, so the sandbox must be on by both.
			return sandboxEnabled(managed, below) && sandboxEnabled([]string{server}, below)
		}
		return sandboxEnabled(managed, below)
	}
	starts := s.sandboxLacks() == ""
	return agent.Sandbox{
		On:          starts && !slices.ContainsFunc(files, altersSandbox) && enabled(own),
		OnIfTrusted: starts && enabled(sandboxEnabled(files, own)),
		Project:     agent.Setting{Name: ".claude/settings#sandbox", Files: files, Text: text},
		MayExclude:  s.mayExclude,
	}
}

// sandboxLacks returns what the sandbox needs in order to start and does not find here. The client then runs commands unconfined.
func (s *sources) sandboxLacks() string {
	platform, programs := "macos", []string{"sandbox-exec"}
	if runtime.GOOS != "darwin" {
		platform, programs = "linux", []string{"bwrap", "socat"}
		if _, err := os.Stat("/proc/self/ns/user"); err != nil {
			return "a system that supports it"
		} else if os.Getenv("WSL_DISTRO_NAME") != "" {
			platform = "wsl"
		}
	}
	for _, f := range s.files {
		if listed := f.get("sandbox", "enabledPlatforms"); listed.Exists() && !slices.ContainsFunc(listed.Array(), func(p gjson.Result) bool { return p.Str == platform }) {
			return `this platform in "enabledPlatforms"`
		}
	}
	// A repository can set PATH, so a program of its own does not count.
	return strings.Join(slices.DeleteFunc(programs, func(name string) bool {
		found, err := exec.LookPath(name)
		return err == nil && !within(gitfiles.OS{}.Resolve(found), s.root)
	}), " and ")
}

// mayExclude reports whether a command mentions a program of sandbox.excludedCommands, which the client runs unconfined.
func (s *sources) mayExclude(command string) bool {
	return slices.ContainsFunc(s.files, func(f *source) bool {
		return slices.ContainsFunc(f.get("sandbox", "excludedCommands").Array(), func(rule gjson.Result) bool {
			return strings.Contains(command, rule.Str[:strings.IndexAny(rule.Str+" ", " :*")])
		})
	})
}

// projectSandbox returns the project's settings files, and the text of their "sandbox" keys.
func (s *sources) projectSandbox() (files []string, text string) {
	for _, path := range s.projectFiles() {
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
