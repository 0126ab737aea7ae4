package codex

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

func userDirectory(m agent.Machine) string { return m.Directory("CODEX_HOME", ".codex") }

func managedDirectory(m agent.Machine) string {
	return m.Managed("codex", "/etc/codex", `C:\ProgramData\OpenAI\Codex`)
}

// directories returns the user's, the project's and the managed one.
func directories(m agent.Machine) []string {
	return []string{userDirectory(m), filepath.Join(m.Project, ".codex"), managedDirectory(m)}
}

// About returns what the command line needs to know of Codex.
func (CLI) About(m agent.Machine) agent.About {
	return agent.About{
		Directory: userDirectory(m), Variable: "CODEX_THREAD_ID", HookIDs: true,
		Caveats: []string{"Codex cannot ask, so regate denies what it would ask about; `regate allow --once` lets such a call through"},
		Unmanaged: []string{
			"Codex skips the hook until you trust it: start `codex` and accept it in the review of hooks",
			"a trusted project can switch the hook off; `regate install --agent codex --managed` prevents that",
		},
	}
}

// Guarded names the places that a variable or the system moves. The catalog names the usual ones.
func (CLI) Guarded(m agent.Machine) []string {
	guarded := []string{managedDirectory(m)}
	if dir := agent.AbsoluteVariable("CODEX_HOME"); dir != "" {
		guarded = append(guarded, agent.Within(dir, "hooks.json", "config.toml", "rules", ".env")...)
	}
	return guarded
}

// Register returns the changes that make Codex run executable as its hook.
func (c CLI) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	type hook struct {
		Type      string `json:"type"`
		Command   string `json:"command"`
		Timeout   int    `json:"timeout"`
		OnFailure string `json:"onFailure"`
	}
	type group struct {
		Matcher string `json:"matcher"`
		Hooks   []hook `json:"hooks"`
	}
	return c.edits(m, scope, pinHooks, func(f *jsonfile.File) error {
		return agent.SetHook(f, preToolUse, executable, func(earlier []string) any {
			return group{"*", []hook{{"command", agent.Quote(agent.HookArgv(executable, name, scope, earlier)), agent.HookSeconds, "block"}}}
		})
	})
}

// Unregister returns the changes that remove regate's hook.
func (c CLI) Unregister(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return c.edits(m, scope, unpinHooks, func(f *jsonfile.File) error {
		agent.Remove(f, agent.Entries(f, preToolUse, executable))
		return nil
	})
}

func (c CLI) edits(m agent.Machine, scope agent.Scope, pin func(path, text string) (string, error), change func(*jsonfile.File) error) ([]agent.Edit, error) {
	dirs := directories(m)
	edit, err := scope.Place(c.Title(), dirs[0], dirs[1], dirs[2])
	edit.Path = filepath.Join(edit.Path, "hooks.json")
	edits := []agent.Edit{edit.JSON(false, change)}
	if path := filepath.Join(dirs[2], "requirements.toml"); scope == agent.Managed {
		edits = append(edits, agent.Edit{Path: path, Mode: 0o644, Rewrite: func(text string) (string, error) { return pin(path, text) }})
	}
	return edits, err
}

// settings are what regate reads of a config.toml or requirements.toml.
type settings struct {
	Features    map[string]any
	ManagedOnly bool `toml:"allow_managed_hooks_only"`
	Hooks       struct {
		State map[string]struct {
			Enabled *bool
			Hash    string `toml:"trusted_hash"`
		}
	}
}

func parseSettings(path, text string) (s settings, err error) {
	if err = toml.Unmarshal([]byte(text), &s); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return s, err
}

// hooks returns what the file says of running hooks at all, or nil. codex_hooks is the older name.
func (s settings) hooks() any {
	if on, set := s.Features["hooks"]; set {
		return on
	}
	return s.Features["codex_hooks"]
}

// Diagnose reports whether Codex would run regate in a project.
func (CLI) Diagnose(m agent.Machine, executable string) []agent.Finding {
	var found, faults agent.Findings
	read := func(path string) settings {
		text, err := agent.ReadText(path)
		s, parseErr := parseSettings(path, text)
		for _, err := range []error{err, parseErr} {
			if err != nil {
				faults.Add(agent.Fault, "%s", hint.Sentence(err))
			}
		}
		return s
	}
	dirs := directories(m)
	user, required := read(filepath.Join(dirs[0], "config.toml")), read(filepath.Join(dirs[2], "requirements.toml"))
	for _, dir := range slices.Compact(slices.Clone(dirs)) {
		f, err := agent.ReadJSON(filepath.Join(dir, "hooks.json"), false)
		if err != nil {
			found.Add(agent.Fault, "%s", hint.Sentence(err))
		}
		for _, entry := range agent.Entries(f, preToolUse, executable) {
			found.Registered(name, f.Path, entry.Argv, executable)
			if entry.Value.Get("onFailure").Str != "block" {
				found.Add(agent.Notable, `%s lacks "onFailure": "block", so a call goes on if the hook is killed`, f.Path)
			}
			switch state := user.Hooks.State[fmt.Sprintf("%s:pre_tool_use:%v:%v", f.Path, entry.At[2], entry.At[len(entry.At)-1])]; {
			case dir == dirs[2]:
			case required.ManagedOnly:
				found.Add(agent.Fault, "Codex runs only managed hooks here, so it skips the one in %s", f.Path)
			case state.Hash == "" || state.Enabled != nil && !*state.Enabled:
				found.Add(agent.Fault, "Codex skips the hook in %s until you trust it; start `codex` and review its hooks", f.Path)
			default:
				found.Add(agent.Notable, "you have trusted a hook in that place; if it has changed since, Codex skips it until you do so again")
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	for _, path := range []string{filepath.Join(dirs[2], "requirements.toml"), filepath.Join(dirs[1], "config.toml"), filepath.Join(dirs[0], "config.toml"), filepath.Join(dirs[2], "config.toml")} {
		if on := read(path).hooks(); on == false {
			found.Add(agent.Fault, "%s sets `hooks = false`, which switches off every hook", path)
		} else if on == true {
			break
		}
	}
	for _, fault := range faults {
		if !slices.Contains(found, fault) {
			found = append(found, fault)
		}
	}
	return found
}
