package gemini

import (
	"cmp"
	"path/filepath"
	"runtime"
	"slices"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

func userDirectory(m agent.Machine) string {
	return filepath.Join(m.Directory("GEMINI_CLI_HOME"), ".gemini")
}

func managedDirectory(m agent.Machine) string {
	return m.Managed("gemini-cli", "/Library/Application Support/GeminiCli", `C:\ProgramData\gemini-cli`)
}

// directories returns the user's, the project's and the managed one.
func directories(m agent.Machine) []string {
	return []string{userDirectory(m), filepath.Join(m.Project, ".gemini"), managedDirectory(m)}
}

// About returns what the command line needs to know of Gemini.
func (CLI) About(m agent.Machine) agent.About {
	return agent.About{
		Directory: userDirectory(m), Variable: "GEMINI_CLI",
		Caveats: []string{
			`Gemini runs no hook under --acp, and a trusted project's "hooksConfig.disabled" can remove even a managed one`,
			"where Gemini cannot safely ask, regate denies; `regate allow --once` lets such a call through",
		},
		Unmanaged: []string{"Gemini runs the hook only in folders that you have trusted"},
	}
}

// Guarded names the places that a variable or the system moves. The catalog names the usual ones.
func (CLI) Guarded(m agent.Machine) []string {
	guarded := []string{managedDirectory(m)}
	if agent.AbsoluteVariable("GEMINI_CLI_HOME") != "" {
		guarded = append(guarded, agent.Within(userDirectory(m), "settings.json", "trustedFolders.json", "policies", "extensions", ".env")...)
	}
	for _, variable := range []string{"GEMINI_CLI_SYSTEM_SETTINGS_PATH", "GEMINI_CLI_SYSTEM_DEFAULTS_PATH", "GEMINI_CLI_TRUSTED_FOLDERS_PATH"} {
		if path := agent.AbsoluteVariable(variable); path != "" {
			guarded = append(guarded, path)
		}
	}
	return guarded
}

// configHome returns the user's XDG_CONFIG_HOME, unless that is the usual place.
func configHome(m agent.Machine) string {
	if dir := agent.AbsoluteVariable("XDG_CONFIG_HOME"); dir != filepath.Join(m.Home, ".config") {
		return dir
	}
	return ""
}

// Register returns the change that makes Gemini run executable as its hook.
func (c CLI) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	type hook struct {
		Name         string `json:"name"`
		Type         string `json:"type"`
		Command      string `json:"command"`
		Milliseconds int    `json:"timeout"`
	}
	type group struct {
		Matcher string `json:"matcher"`
		Hooks   []hook `json:"hooks"`
	}
	var flags []string
	if dir := configHome(m); dir != "" && scope == agent.User {
		flags = []string{"--config-home", dir}
	}
	return c.edits(m, scope, func(f *jsonfile.File) error {
		if scope == agent.Managed && !f.Get("hooksConfig", "enabled").Bool() {
			if err := f.Set(true, "hooksConfig", "enabled"); err != nil {
				return err
			}
		}
		return agent.SetHook(f, beforeTool, executable, func(earlier []string) any {
			command := agent.Quote(agent.HookArgv(executable, name, scope, earlier, flags...))
			// Gemini lets a call go on if its hook is killed. Only status 2, with a message, stops it.
			if runtime.GOOS != "windows" {
				command += " || { echo 'regate: the hook failed' >&2; exit 2; }"
			}
			return group{"*", []hook{{"regate", "command", command, 1000 * agent.HookSeconds}}}
		})
	})
}

// Unregister returns the change that removes regate's hook. Hooks stay pinned on while the managed file has others.
func (c CLI) Unregister(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return c.edits(m, scope, func(f *jsonfile.File) error {
		entries := agent.Entries(f, beforeTool, executable)
		agent.Remove(f, entries)
		if scope == agent.Managed && len(entries) > 0 && !f.Get("hooks").Exists() && f.Get("hooksConfig", "enabled").Bool() {
			agent.Remove(f, []agent.Entry{{At: []any{"hooksConfig", "enabled"}}})
		}
		return nil
	})
}

func (c CLI) edits(m agent.Machine, scope agent.Scope, change func(*jsonfile.File) error) ([]agent.Edit, error) {
	dirs := directories(m)
	edit, err := scope.Place(c.Title(), dirs[0], dirs[1], dirs[2])
	edit.Path = filepath.Join(edit.Path, "settings.json")
	return []agent.Edit{edit.JSON(true, change)}, err
}

// Diagnose reports whether Gemini would run regate in a project.
func (CLI) Diagnose(m agent.Machine, executable string) []agent.Finding {
	var found, faults agent.Findings
	var files []*jsonfile.File
	var names []string
	offBy := ""
	for _, dir := range slices.Compact(directories(m)) {
		f, err := agent.ReadJSON(filepath.Join(dir, "settings.json"), true)
		if files = append(files, f); err != nil {
			faults.Add(agent.Fault, "%s", hint.Sentence(err))
		}
		if on := f.Get("hooksConfig", "enabled"); on.Bool() {
			offBy = ""
		} else if on.Exists() {
			offBy = f.Path
		}
		for _, entry := range agent.Entries(f, beforeTool, executable) {
			found.Registered(name, f.Path, entry.Argv, executable)
			names = append(names, cmp.Or(entry.Value.Get("name").Str, entry.Value.Get("command").Str))
			if given := agent.Flag(entry.Argv, "--config-home"); given != configHome(m) {
				found.Add(agent.Fault, "the hook in %s ignores XDG_CONFIG_HOME, and reads your configuration from %s; run `regate install --agent gemini`",
					f.Path, filepath.Join(cmp.Or(given, filepath.Join(m.Home, ".config")), "regate"))
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	if offBy != "" {
		found.Add(agent.Fault, `%s sets "hooksConfig.enabled" to false, which switches off every hook`, offBy)
	}
	for _, f := range files {
		for _, item := range f.Get("hooksConfig", "disabled").Array() {
			if slices.Contains(names, item.Str) {
				found.Add(agent.Fault, `%s lists the hook in "hooksConfig.disabled"; remove it there`, f.Path)
			}
		}
	}
	return append(found, faults...)
}
