package claude

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

type diagnosis struct {
	*sources
	executable string
	findings   []agent.Finding
	hooks      []Hook
	// managed is set if regate is registered in managed settings, where no other file can switch it off.
	managed bool
	// byPlugin is set if a plugin registers it.
	byPlugin bool
	// These are the files whose disableAllHooks, allowManagedHooksOnly, strictPluginOnlyCustomization and sandbox.enabled count.
	disabledBy, managedOnlyBy, pluginsOnlyBy, sandboxedBy settingsFile
	// plugins holds regate's enabled plugins by id. A later file can switch one off again.
	plugins map[string]settingsFile
	// folders holds the folder of each marketplace that was added from one.
	folders map[string]string
}

type settingsFile struct {
	path    string
	managed bool
}

func (d *diagnosis) add(level agent.Level, format string, args ...any) {
	if finding := (agent.Finding{Level: level, Text: fmt.Sprintf(format, args...)}); !slices.Contains(d.findings, finding) {
		d.findings = append(d.findings, finding)
	}
}

// Diagnose reports whether the client would run regate in a project, and what stands in the way.
func (Code) Diagnose(m agent.Machine, executable string) []agent.Finding {
	d := &diagnosis{sources: readSources(m), executable: executable, plugins: map[string]settingsFile{}, folders: map[string]string{}}
	for _, path := range append([]string{userSettings(m.Home)}, d.projectFiles()...) {
		d.examine(settingsFile{path, false})
	}
	d.examineManaged()
	d.countPlugins()

	level := agent.Fault
	if d.managed && !d.disabledBy.managed {
		level = agent.Notable
	}
	if d.disabledBy.path != "" {
		d.add(level, `%s sets "disableAllHooks", which switches off every hook but managed ones; remove it`, d.disabledBy.path)
	}
	if d.managedOnlyBy.path != "" && !d.managed {
		d.add(agent.Fault, `%s sets "allowManagedHooksOnly"; an administrator must register regate there`, d.managedOnlyBy.path)
	}
	if d.pluginsOnlyBy.path != "" && !d.managed && !d.byPlugin {
		d.add(agent.Fault, `%s sets "strictPluginOnlyCustomization", so only managed and plugins' hooks run; install regate as a plugin`, d.pluginsOnlyBy.path)
	}
	if lacks := d.sandboxLacks(); d.sandboxedBy.path != "" && lacks != "" {
		d.add(agent.Notable, "%s enables the sandbox, but that needs %s; commands run unconfined, and regate judges them all", d.sandboxedBy.path, lacks)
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

// examineManaged follows the client, which takes only one managed source unless the server's says to merge them.
func (d *diagnosis) examineManaged() {
	server := serverSettings(d.Home)
	replaced := replacesManagedFiles(server)
	var ignored []string
	for _, path := range managedSettings(d.Machine) {
		if !replaced {
			d.examine(settingsFile{path, true})
		} else if settings, err := jsonfile.ReadObject(path); err == nil && len(ownHooks(settings, d.executable)) > 0 {
			ignored = append(ignored, path)
		}
	}
	if server != "" {
		d.examine(settingsFile{server, true})
	}
	for _, path := range ignored {
		if !d.managed {
			d.add(agent.Fault, "the hook in %s does not run, because %s holds server-managed settings; an administrator must %s", path, server, mergeAdvice)
		}
	}
}

func (d *diagnosis) examine(file settingsFile) {
	path := file.path
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return
	}
	settings, err := jsonfile.ReadObject(path)
	if err != nil {
		d.add(agent.Fault, "Claude Code ignores this whole file: %s", hint.Sentence(err))
		return
	}
	faults := mistyped(settings)
	for _, fault := range faults {
		if file.managed {
			d.add(agent.Notable, "Claude Code ignores this setting: %s", fault)
		} else {
			d.add(agent.Fault, "Claude Code ignores this whole file: %s", fault)
		}
	}
	if len(faults) > 0 && !file.managed {
		return
	}
	follow := func(by *settingsFile, value gjson.Result) {
		if value.Type == gjson.True || slices.ContainsFunc(value.Array(), func(item gjson.Result) bool { return item.Str == "hooks" }) {
			*by = file
		} else if value.Type == gjson.False {
			*by = settingsFile{}
		}
	}
	follow(&d.disabledBy, settings.Get("disableAllHooks"))
	follow(&d.sandboxedBy, settings.Get("sandbox", "enabled"))
	if file.managed {
		follow(&d.managedOnlyBy, settings.Get("allowManagedHooksOnly"))
		follow(&d.pluginsOnlyBy, settings.Get("strictPluginOnlyCustomization"))
	}
	d.readPlugins(settings, file)
	for _, hook := range Hooks(settings) {
		line := strings.Join(append([]string{hook.Command}, hook.Args...), " ")
		name := strings.ReplaceAll(strings.ToLower(line), "_", "-")
		switch {
		case hook.RunsRegate(d.executable):
			d.hooks, d.managed = append(d.hooks, hook), d.managed || file.managed
			d.own(path, hook)
		case strings.Contains(name, "bashgate") || strings.Contains(name, "permission-guard"):
			d.add(agent.Fault, "%s still registers `%s`, which gives answers of its own; remove that hook", path, line)
		case hook.Event == preToolUse && hook.fires("Bash") && line != "":
			d.add(agent.Notable, "%s also registers `%s`; if that rewrites a command, regate's approval covers the rewrite", path, line)
		case strings.Contains(line, "CLAUDE_ENV_FILE"):
			d.add(agent.Notable, "%s exports variables through CLAUDE_ENV_FILE, which commands get and regate does not see", path)
		}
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
