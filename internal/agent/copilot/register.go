package copilot

import (
	"path/filepath"
	"slices"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

func userDirectory(m agent.Machine) string { return m.Directory("COPILOT_HOME", ".copilot") }

func managedDirectory(m agent.Machine) string {
	return m.Managed("github-copilot", "/etc/github-copilot", `C:\ProgramData\GitHub\Copilot`)
}

// hookDirectories returns the user's, the project's and the managed one.
func hookDirectories(m agent.Machine) []string {
	return []string{filepath.Join(userDirectory(m), "hooks"), filepath.Join(m.Project, ".github", "hooks"), filepath.Join(managedDirectory(m), "policy.d")}
}

// settingsFiles returns those of the user and of the project.
func settingsFiles(m agent.Machine) []string {
	return append(agent.Within(userDirectory(m), "config.json", "settings.json"),
		agent.Within(m.Project, ".github/copilot/settings.json", ".github/copilot/settings.local.json")...)
}

// About returns what the command line needs to know of Copilot.
func (CLI) About(m agent.Machine) agent.About {
	return agent.About{
		Directory: userDirectory(m), Variable: "COPILOT_CLI",
		Caveats: []string{
			"regate's approval beats Copilot's --deny-tool and --deny-url, unless it finds them on Copilot's command line; to be sure, deny those commands in regate's configuration",
		},
		Unmanaged: []string{"a trusted project can switch the hook off; `regate install --agent copilot --managed` prevents that"},
	}
}

// Guarded names the places that a variable or the system moves. The catalog names the usual ones.
func (CLI) Guarded(m agent.Machine) []string {
	guarded := []string{managedDirectory(m)}
	if dir := agent.AbsoluteVariable("COPILOT_HOME"); dir != "" {
		guarded = append(guarded, agent.Within(dir, "hooks", "config.json", "settings.json", "permissions-config.json", "mcp-config.json", "installed-plugins")...)
	}
	return guarded
}

// Register returns the change that makes Copilot run executable as its hook.
func (c CLI) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	type hook struct {
		Type    string   `json:"type"`
		Exec    string   `json:"exec"`
		Args    []string `json:"args"`
		Timeout int      `json:"timeoutSec"`
	}
	return c.edits(m, scope, func(f *jsonfile.File) error {
		if !f.Get("version").Exists() {
			if err := f.Set(1, "version"); err != nil {
				return err
			}
		}
		return agent.SetHook(f, preToolUse, executable, func(earlier []string) any {
			return hook{"command", executable, agent.HookArgv(executable, name, scope, earlier)[1:], agent.HookSeconds}
		})
	})
}

// Unregister returns the change that removes regate's hook.
func (c CLI) Unregister(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return c.edits(m, scope, func(f *jsonfile.File) error {
		agent.Remove(f, agent.Entries(f, preToolUse, executable))
		return nil
	})
}

func (c CLI) edits(m agent.Machine, scope agent.Scope, change func(*jsonfile.File) error) ([]agent.Edit, error) {
	dirs := hookDirectories(m)
	edit, err := scope.Place(c.Title(), dirs[0], dirs[1], dirs[2])
	edit.Path = filepath.Join(edit.Path, "regate.json")
	return []agent.Edit{edit.JSON(true, change, "version")}, err
}

// Diagnose reports whether Copilot would run regate in a project.
func (CLI) Diagnose(m agent.Machine, executable string) []agent.Finding {
	var found agent.Findings
	files, managed, dirs := settingsFiles(m), false, hookDirectories(m)
	for _, dir := range dirs {
		names, _ := filepath.Glob(filepath.Join(dir, "*.json"))
		files = append(files, names...)
	}
	var disabledBy []string
	for _, path := range append(files, agent.Within(m.Project, ".claude/settings.json", ".claude/settings.local.json")...) {
		f, err := agent.ReadJSON(path, true)
		if err != nil && filepath.Base(path) == "regate.json" {
			found.Add(agent.Fault, "%s", hint.Sentence(err))
		}
		for _, entry := range agent.Entries(f, preToolUse, executable) {
			found.Registered(name, path, entry.Argv, executable)
			managed = managed || filepath.Dir(path) == dirs[2]
			if filepath.Dir(path) == dirs[1] {
				found.Add(agent.Notable, "Copilot runs that hook only if you have trusted this folder")
			}
		}
		// In a file of hooks, the key switches off only that file's.
		isOthers := slices.Contains(dirs, filepath.Dir(path)) && len(agent.Entries(f, preToolUse, executable)) == 0
		if f.Get("disableAllHooks").Bool() && !isOthers && (filepath.Base(filepath.Dir(path)) != ".claude" || m.Project != m.Home) {
			disabledBy = append(disabledBy, path)
		}
	}
	for i := 0; i < len(disabledBy) && len(found) > 0 && !managed; i++ {
		found.Add(agent.Fault, `%s sets "disableAllHooks", which switches off every hook but managed ones; remove it`, disabledBy[i])
	}
	return found
}
