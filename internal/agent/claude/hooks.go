package claude

import (
	"encoding/json"
	"path"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"regate/internal/agent"
	"regate/internal/plumbing/jsonfile"
)

// hookTimeout is how many seconds the client gives the hook: room for the LLM fallback.
const hookTimeout = 30

// Hook is one hook registered in a settings file.
type Hook struct {
	Event   string `json:"-"`
	Matcher string `json:"-"`

	Type      string   `json:"type"`
	Command   string   `json:"command"`
	Args      []string `json:"args,omitempty"`
	Timeout   float64  `json:"timeout,omitempty"`
	OnFailure string   `json:"onFailure,omitempty"`

	group, index int
}

// Hooks lists the hooks in a settings file.
func Hooks(settings *jsonfile.File) []Hook {
	var hooks []Hook
	for _, event := range jsonfile.Items(settings.Get("hooks")) {
		for g, group := range jsonfile.Items(event.Value) {
			for i, item := range jsonfile.Items(group.Value.Get("hooks")) {
				hook := Hook{Event: event.Key.Str, Matcher: group.Value.Get("matcher").Str, group: g, index: i}
				_ = json.Unmarshal([]byte(item.Value.Raw), &hook) // mistyped reports what does not fit.
				hooks = append(hooks, hook)
			}
		}
	}
	return hooks
}

// Argv returns the hook's program and arguments, in either form of registration.
func (h Hook) Argv() []string {
	if h.Args != nil {
		return append([]string{h.Command}, h.Args...)
	}
	words, _ := shell.Fields(h.Command, nil)
	return words
}

// RunsRegate reports whether the hook is `regate hook`, under that name or as executable.
func (h Hook) RunsRegate(executable string) bool {
	argv := h.Argv()
	if len(argv) < 2 || argv[1] != "hook" {
		return false
	}
	name := strings.ToLower(path.Base(strings.ReplaceAll(argv[0], `\`, "/")))
	return argv[0] == executable || strings.TrimSuffix(name, ".exe") == "regate"
}

// registration returns the hooks that make the client run argv before each call that regate judges.
func registration(argv []string) []Hook {
	hook := func(event, matcher string) Hook {
		return Hook{
			Event: event, Matcher: matcher,
			Type: "command", Command: argv[0], Args: argv[1:], Timeout: hookTimeout, OnFailure: "block",
		}
	}
	// A hook that fails at a prompt must leave the prompt to the user.
	atPrompt := hook(permissionRequest, "Bash|PowerShell|Monitor")
	atPrompt.OnFailure = ""
	// Joined to the names, the pattern for MCP would make them all match as substrings.
	return []Hook{hook(preToolUse, strings.Join(agent.Tools(), "|")), hook(preToolUse, "mcp__.*"), hook(preSkillShellCommand, ""), atPrompt}
}

// addHooks makes the settings run executable as the hook. It replaces an earlier
// registration, but keeps the flags that the user gave that one.
func addHooks(settings *jsonfile.File, executable string, inProject bool) error {
	present := ownHooks(settings, executable)
	argv := []string{executable, "hook"}
	if len(present) > 0 {
		argv = append(argv, present[0].Argv()[2:]...)
	}
	wanted := registration(argv)
	// Copilot gives a project's commands to a shell, without their args, and blocks every call if that fails on a space.
	if inProject && runtime.GOOS != "windows" && agent.Quote(argv[:1]) != executable {
		for i := range wanted {
			wanted[i].Command, wanted[i].Args = agent.Quote(argv), nil
		}
	}
	missing := func(w Hook) bool { return !slices.ContainsFunc(present, w.equal) }
	if len(present) == len(wanted) && !slices.ContainsFunc(wanted, missing) {
		return nil
	}
	// Adding before removing keeps the keys where they are.
	for _, hook := range wanted {
		group := struct {
			Matcher string `json:"matcher,omitempty"`
			Hooks   []Hook `json:"hooks"`
		}{hook.Matcher, []Hook{hook}}
		if err := settings.Set(group, "hooks", hook.Event, jsonfile.End); err != nil {
			return err
		}
	}
	remove(settings, present)
	return nil
}

func (h Hook) equal(other Hook) bool {
	return h.Event == other.Event && h.Matcher == other.Matcher && h.Type == other.Type &&
		h.OnFailure == other.OnFailure && (h.Args == nil) == (other.Args == nil) && slices.Equal(h.Argv(), other.Argv())
}

// ownHooks lists regate's hooks in a settings file.
func ownHooks(settings *jsonfile.File, executable string) []Hook {
	return slices.DeleteFunc(Hooks(settings), func(h Hook) bool { return !h.RunsRegate(executable) })
}

// remove also removes the groups and keys that it leaves empty.
func remove(settings *jsonfile.File, hooks []Hook) {
	for _, hook := range slices.Backward(hooks) {
		event := hook.Event
		settings.Delete("hooks", event, hook.group, "hooks", hook.index)
		if isEmpty(settings, "hooks", event, hook.group, "hooks") {
			settings.Delete("hooks", event, hook.group)
		}
		if isEmpty(settings, "hooks", event) {
			settings.Delete("hooks", event)
		}
		if isEmpty(settings, "hooks") {
			settings.Delete("hooks")
		}
	}
}

func isEmpty(settings *jsonfile.File, path ...any) bool {
	return len(jsonfile.Items(settings.Get(path...))) == 0
}
