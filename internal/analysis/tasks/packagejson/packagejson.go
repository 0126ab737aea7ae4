// Package packagejson finds the scripts that npm, pnpm, yarn or bun would run, in one package or across a workspace.
package packagejson

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/tasks"
)

// Wanted names scripts and packages. The request's words are the scripts' arguments.
type Wanted struct {
	// Scripts are names, or patterns such as lint:*.
	Scripts []string
	// All picks each package of the workspace, Root its root, and Filters some by name or directory. Otherwise it is the nearest package.
	All, Root bool
	Filters   []string
	// Glob returns the names that a pattern matches in a directory.
	Glob func(dir, pattern string) []string
}

// manifest is a package.json. Any value may have the wrong type, and npm still runs the other scripts.
type manifest struct {
	dir        string
	Name       any            `json:"name"`
	Scripts    map[string]any `json:"scripts"`
	Workspaces any            `json:"workspaces"`
}

type run struct {
	tasks.Request
	Wanted
	plan tasks.Plan
}

// Read returns what the package manager would run.
func Read(request tasks.Request, wanted Wanted) tasks.Plan {
	r := &run{Request: request, Wanted: wanted}
	for _, m := range r.packages() {
		for _, name := range r.Scripts {
			for _, script := range r.matching(m, name) {
				if !r.Alone {
					r.add(m, "pre"+script, nil)
				}
				if r.add(m, script, r.Words); !r.Alone {
					r.add(m, "post"+script, nil)
				}
			}
		}
	}
	return r.plan
}

// load returns nil for a directory that holds no package.json.
func (r *run) load(dir string) *manifest {
	text, exists, _ := r.Disk.Read(path.Join(dir, "package.json"))
	if !exists {
		return nil
	}
	m := &manifest{dir: dir}
	r.Budget.Bytes(20 * len(text))
	r.plan.Partial = json.Unmarshal([]byte(text), m) != nil || r.plan.Partial
	return m
}

func (r *run) matching(m *manifest, pattern string) []string {
	if !strings.Contains(pattern, "*") {
		return []string{pattern}
	}
	r.Budget.Items(10 * len(m.Scripts))
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.Scripts)), func(name string) bool {
		// One star stops at a colon, and two do not.
		if !strings.Contains(pattern, "**") {
			return !fits(strings.ReplaceAll(pattern, ":", "/"), strings.ReplaceAll(name, ":", "/"))
		}
		return !fits(pattern, name)
	})
}

func fits(pattern, name string) bool {
	matched, _ := path.Match(pattern, name)
	return matched
}

// add appends the arguments to a script's text, as package managers do.
func (r *run) add(m *manifest, name string, args []string) {
	source, _ := m.Scripts[name].(string)
	if r.Budget.Items(4); source == "" || r.Budget.Spent() {
		return
	}
	for _, arg := range args {
		source += " " + quoted(arg)
		r.Budget.Bytes(len(source))
	}
	r.plan.Steps = append(r.plan.Steps, tasks.Step{File: path.Join(m.dir, "package.json"), Dir: m.dir, Source: source})
}

// quoted returns an argument as a shell's word, with its gaps left open.
func quoted(arg string) string {
	if arg != "" && !strings.ContainsAny(arg, " \t\n\r'\"\\$`*?[]{}()<>|&;#~") {
		return arg
	}
	return "'" + strings.NewReplacer("'", `'\''`, command.Gap, `'"`+command.Gap+`"'`).Replace(arg) + "'"
}
