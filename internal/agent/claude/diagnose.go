package claude

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

type diagnosis struct {
	executable string
	findings   []agent.Finding
	hooks      []Hook
	// managed is set if regate is registered in managed settings, where no other file can switch it off.
	managed bool
	// disabledBy is the file whose disableAllHooks counts, and managedOnlyBy that with allowManagedHooksOnly.
	disabledBy    settingsFile
	managedOnlyBy string
	// plugins holds regate's enabled plugins by id. A later file can switch one off again.
	plugins map[string]settingsFile
}

type settingsFile struct {
	path    string
	managed bool
}

func (d *diagnosis) add(level agent.Level, format string, args ...any) {
	d.findings = append(d.findings, agent.Finding{Level: level, Text: fmt.Sprintf(format, args...)})
}

// Diagnose reports whether the client would run regate in a project, and what stands in the way.
func (Code) Diagnose(m agent.Machine, executable string) []agent.Finding {
	d := &diagnosis{executable: executable, plugins: map[string]settingsFile{}}
	shared, local := projectSettings(m.Project)
	for _, path := range slices.Compact([]string{userSettings(m.Home), shared, local}) {
		d.examine(path, false)
	}
	for _, path := range managedSettings(m) {
		d.examine(path, true)
	}
	d.countPlugins()

	level := agent.Fault
	if d.managed && !d.disabledBy.managed {
		level = agent.Notable
	}
	if d.disabledBy.path != "" {
		d.add(level, `%s sets "disableAllHooks", which switches off every hook but managed ones; remove it`, d.disabledBy.path)
	}
	if d.managedOnlyBy != "" && !d.managed {
		d.add(agent.Fault, `%s sets "allowManagedHooksOnly"; an administrator must register regate there`, d.managedOnlyBy)
	}
	if len(d.hooks) == 0 {
		d.add(agent.Fault, "the hook is not registered in any settings that Claude Code accepts; run `regate install`")
		return d.findings
	}
	unjudged := slices.DeleteFunc(append(agent.Tools(), "mcp__server__tool"), func(tool string) bool {
		return slices.ContainsFunc(d.hooks, func(h Hook) bool { return h.Event == preToolUse && h.fires(tool) })
	})
	if level = agent.Notable; slices.Contains(unjudged, "Bash") {
		level = agent.Fault
	}
	if len(unjudged) > 0 {
		d.add(level, "the hook does not see %s; `regate install` registers it for all", strings.Join(unjudged, ", "))
	}
	if !slices.ContainsFunc(d.hooks, func(h Hook) bool { return h.Event == permissionRequest }) {
		d.add(agent.Notable, "the hook is not registered for PermissionRequest, so it saves no prompt in plan mode; run `regate install`")
	}
	return d.findings
}

func (d *diagnosis) examine(path string, managed bool) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return
	}
	settings, err := jsonfile.ReadObject(path)
	if err != nil {
		d.add(agent.Fault, "Claude Code ignores this whole file: %s", hint.Sentence(err))
		return
	}
	if faults := mistyped(settings); len(faults) > 0 {
		for _, fault := range faults {
			d.add(agent.Fault, "Claude Code ignores this whole file: %s", fault)
		}
		return
	}
	if value := settings.Get("disableAllHooks"); value.Bool() {
		d.disabledBy = settingsFile{path, managed}
	} else if value.Exists() {
		d.disabledBy = settingsFile{}
	}
	if managed && settings.Get("allowManagedHooksOnly").Bool() {
		d.managedOnlyBy = path
	}
	for _, plugin := range jsonfile.Items(settings.Get("enabledPlugins")) {
		if id := plugin.Key.Str; strings.HasPrefix(id, "regate@") && plugin.Value.Bool() {
			d.plugins[id] = settingsFile{path, managed}
		} else {
			delete(d.plugins, id)
		}
	}
	for _, hook := range Hooks(settings) {
		line := strings.Join(append([]string{hook.Command}, hook.Args...), " ")
		name := strings.ReplaceAll(strings.ToLower(line), "_", "-")
		switch {
		case hook.RunsRegate(d.executable):
			d.hooks, d.managed = append(d.hooks, hook), d.managed || managed
			d.own(path, hook)
		case strings.Contains(name, "bashgate") || strings.Contains(name, "permission-guard"):
			d.add(agent.Fault, "%s still registers `%s`, which gives answers of its own; remove that hook", path, line)
		case hook.Event == preToolUse && hook.fires("Bash") && line != "":
			d.add(agent.Notable, "%s also registers `%s`; if that rewrites a command, regate's approval covers the rewrite", path, line)
		}
	}
	d.findings = distinct(d.findings)
}

// countPlugins adds the hooks of an enabled plugin, which are those that `regate install` registers.
func (d *diagnosis) countPlugins() {
	for _, id := range slices.Sorted(maps.Keys(d.plugins)) {
		file := d.plugins[id]
		d.add(agent.Sound, "enabled as the plugin %s in %s", id, file.path)
		if len(d.hooks) > 0 {
			d.add(agent.Notable, "the hook is also registered elsewhere, so each call is judged twice; keep one of the two")
		}
		d.hooks = append(d.hooks, registration([]string{d.executable, "hook"})...)
		d.managed = d.managed || file.managed
	}
}

func (d *diagnosis) own(path string, hook Hook) {
	program, _ := exec.LookPath(hook.Argv()[0])
	registered, err := os.Stat(program)
	if err != nil && !strings.ContainsAny(hook.Command, "$~") {
		d.add(agent.Fault, "%s registers %s, which cannot be run; run `regate install`", path, hook.Argv()[0])
		return
	}
	d.add(agent.Sound, "registered in %s", path)
	if this, _ := os.Stat(d.executable); err == nil && !os.SameFile(this, registered) {
		d.add(agent.Notable, "%s registers %s, which is not this executable", path, program)
	}
	if hook.OnFailure != "block" && hook.Event != permissionRequest {
		d.add(agent.Notable, `%s lacks "onFailure": "block", so a call goes on if the hook is killed; run `+"`regate install`", path)
	}
}

// fires follows the client: plain names joined by | are exact, and anything else is a regular expression.
func (h Hook) fires(tool string) bool {
	switch {
	case h.Matcher == "" || h.Matcher == "*":
		return true
	case tool == "Monitor" && h.fires("Bash"):
		return true
	case regexp.QuoteMeta(strings.ReplaceAll(h.Matcher, "|", "")) == strings.ReplaceAll(h.Matcher, "|", ""):
		return slices.Contains(strings.Split(h.Matcher, "|"), tool)
	}
	matched, _ := regexp.MatchString(h.Matcher, tool)
	return matched
}

func distinct(findings []agent.Finding) []agent.Finding {
	var kept []agent.Finding
	for _, finding := range findings {
		if !slices.Contains(kept, finding) {
			kept = append(kept, finding)
		}
	}
	return kept
}
