package opencode

import (
	"bytes"
	_ "embed" // for the plugin
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

//go:embed plugin.js
var plugin string

const argvLine = "const argv = "

func userDirectory(m agent.Machine) string {
	return filepath.Join(m.Directory("XDG_CONFIG_HOME", ".config"), name)
}

func managedDirectory(m agent.Machine) string {
	return m.Managed(name, "/Library/Application Support/opencode", `C:\ProgramData\opencode`)
}

// pluginFiles returns the user's, the project's and the managed one. opencode loads the last only if the managed settings list it.
func pluginFiles(m agent.Machine) []string {
	return []string{
		filepath.Join(userDirectory(m), "plugins", "regate.js"), filepath.Join(m.Project, ".opencode", "plugins", "regate.js"),
		filepath.Join(managedDirectory(m), "regate.js"),
	}
}

// About returns what the command line needs to know of opencode.
func (CLI) About(m agent.Machine) agent.About {
	return agent.About{
		Directory: userDirectory(m), Variable: "OPENCODE_PID",
		Caveats: []string{
			"opencode cannot ask, so regate denies what it would ask about; `regate allow --once` lets such a call through",
			"opencode loads the plugin when it starts, and never under --pure",
		},
	}
}

// Guarded names the places that a variable or the system moves. The catalog names the usual ones.
func (CLI) Guarded(m agent.Machine) []string {
	guarded := []string{managedDirectory(m)}
	for _, variable := range []string{"OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"} {
		if path := agent.AbsoluteVariable(variable); path != "" {
			guarded = append(guarded, path)
		}
	}
	if agent.AbsoluteVariable("XDG_CONFIG_HOME") != "" {
		guarded = append(guarded, userDirectory(m))
	}
	return guarded
}

// pluginFor returns the plugin that runs argv.
func pluginFor(argv []string) string {
	return strings.Replace(plugin, argvLine+`["regate"]`, argvLine+string(bytes.TrimSpace(agent.Line(argv))), 1)
}

// argvOf returns the command line in a plugin of regate's. It is an error if the file is somebody else's.
func argvOf(path, text string) (argv []string, err error) {
	_, rest, _ := strings.Cut(text, "\n"+argvLine)
	line, _, _ := strings.Cut(rest, "\n")
	if text != "" && (json.Unmarshal([]byte(line), &argv) != nil || len(argv) < 2 || argv[1] != "hook") {
		return nil, hint.Wrap(fmt.Errorf("%s is not regate's plugin", path), "move it away")
	}
	return argv, nil
}

// Register returns the changes that make opencode run executable as its hook.
func (c CLI) Register(m agent.Machine, scope agent.Scope, executable string) ([]agent.Edit, error) {
	return c.edits(m, scope, func(earlier []string) string { return pluginFor(agent.HookArgv(executable, name, scope, earlier)) },
		func(f *jsonfile.File, listed int) error {
			if listed >= 0 {
				return nil
			}
			return f.Set(managedURL(m), "plugin", jsonfile.End)
		})
}

// Unregister returns the changes that remove the plugin.
func (c CLI) Unregister(m agent.Machine, scope agent.Scope, _ string) ([]agent.Edit, error) {
	return c.edits(m, scope, func([]string) string { return "" }, func(f *jsonfile.File, listed int) error {
		if listed >= 0 {
			agent.Remove(f, []agent.Entry{{At: []any{"plugin", listed}}})
		}
		return nil
	})
}

func (c CLI) edits(m agent.Machine, scope agent.Scope, write func(earlier []string) string, list func(f *jsonfile.File, listed int) error) ([]agent.Edit, error) {
	files := pluginFiles(m)
	edit, err := scope.Place(c.Title(), files[0], files[1], files[2])
	edit.Rewrite = func(text string) (string, error) {
		earlier, err := argvOf(edit.Path, text)
		return write(earlier), err
	}
	if scope != agent.Managed {
		return []agent.Edit{edit}, err
	}
	settings := agent.Edit{Path: managedSettings(m), Mode: 0o644}
	return []agent.Edit{edit, settings.JSON(true, func(f *jsonfile.File) error { return list(f, listedAt(f, m)) })}, nil
}

// managedSettings prefers the file with comments, whose list would take the place of the other's.
func managedSettings(m agent.Machine) string {
	path := filepath.Join(managedDirectory(m), "opencode.json")
	if _, err := os.Stat(path + "c"); err == nil {
		return path + "c"
	}
	return path
}

func managedURL(m agent.Machine) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(pluginFiles(m)[2]), "/")}).String()
}

func listedAt(f *jsonfile.File, m agent.Machine) int {
	return slices.IndexFunc(jsonfile.Items(f.Get("plugin")), func(item jsonfile.Item) bool { return item.Value.Str == managedURL(m) })
}

// Diagnose reports whether opencode would run regate in a project.
func (CLI) Diagnose(m agent.Machine, executable string) []agent.Finding {
	var found agent.Findings
	for scope, path := range pluginFiles(m) {
		text, _ := agent.ReadText(path)
		argv, err := argvOf(path, text)
		if err != nil {
			found.Add(agent.Fault, "%s", hint.Sentence(err))
		}
		if argv == nil {
			continue
		}
		found.Registered(name, path, argv, executable)
		if strings.ReplaceAll(text, "\r\n", "\n") != pluginFor(argv) {
			found.Add(agent.Fault, "%s is not as this regate writes it, and opencode skips a plugin that fails to load; run `regate install --agent opencode`", path)
		}
		if settings, _ := agent.ReadJSON(managedSettings(m), true); scope == 2 && listedAt(settings, m) < 0 {
			found.Add(agent.Fault, "%s does not list that plugin; run `regate install --agent opencode --managed`", settings.Path)
		}
	}
	if pure := os.Getenv("OPENCODE_PURE"); len(found) > 0 && (pure == "1" || strings.EqualFold(pure, "true")) {
		found.Add(agent.Fault, "OPENCODE_PURE is set, which switches off every plugin")
	}
	return found
}
