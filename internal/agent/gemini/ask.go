package gemini

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/plumbing/process"
)

// mayAsk reports whether a prompt is safe. With nobody there, Gemini waits for ever.
// And a hook's ask turns a denial by one of Gemini's policies into a prompt.
func mayAsk(call document.Call) bool {
	lineage := process.Lineage()
	i := slices.IndexFunc(lineage, func(p process.Process) bool { return p.Runs(name) })
	if i < 0 || !lineage[i].HasTerminal() || os.Getenv("CI") == "true" || os.Getenv("GITHUB_ACTIONS") == "true" {
		return false
	}
	m := agent.Here()
	m.Project = call.Cwd
	return isInteractive(lineage[i].Args) && !mayDeny(m, call.AgentTool)
}

// isInteractive reports a command line that has only flags which are known to leave Gemini at its prompt and to add no policy.
// A word that is no flag's value is a question, which Gemini may answer without a prompt.
func isInteractive(args []string) bool {
	const (
		switches = " -y --yolo -d --debug -s --sandbox --screen-reader --skip-trust "
		options  = " -m --model -i --prompt-interactive --approval-mode -r --resume -w --worktree -e --extensions --include-directories " +
			"--allowed-tools --allowed-mcp-server-names "
	)
	program := slices.IndexFunc(args, func(arg string) bool { return process.Process{Args: []string{arg}}.Runs(name) })
	takesValue := false
	for _, arg := range args[program+1:] {
		flag, _, joined := strings.Cut(arg, "=")
		switch listed := " " + flag + " "; {
		case takesValue && !strings.HasPrefix(arg, "-"):
			takesValue = false
		case strings.Contains(flag, " ") || !strings.Contains(switches+options, listed):
			return false
		default:
			takesValue = !joined && strings.Contains(options, listed)
		}
	}
	return true
}

// mayDeny reports whether the user's settings in Gemini may deny some use of a tool.
func mayDeny(m agent.Machine, tool string) bool {
	for _, dir := range append(directories(m), filepath.Join(m.Home, ".gemini")) {
		settings, err := agent.ReadJSON(filepath.Join(dir, "settings.json"), true)
		if err != nil || len(settings.Get("policyPaths").Array())+len(settings.Get("adminPolicyPaths").Array()) > 0 ||
			settings.Get("tools", "core").Exists() || strings.Contains(settings.Get("tools", "exclude").Raw, "(") {
			return true
		}
		own, _ := filepath.Glob(filepath.Join(dir, "policies", "*.toml"))
		extensions, _ := filepath.Glob(filepath.Join(dir, "extensions", "*", "policies", "*.toml"))
		if slices.ContainsFunc(append(own, extensions...), func(path string) bool { return denies(path, tool) }) {
			return true
		}
	}
	return false
}

func denies(path, tool string) bool {
	var policy struct {
		Rule []struct {
			ToolName any
			Decision string
		}
	}
	text, err := agent.ReadText(path)
	if err != nil || toml.Unmarshal([]byte(text), &policy) != nil {
		return true
	}
	for _, rule := range policy.Rule {
		names, isList := rule.ToolName.([]any)
		if !isList {
			names = []any{rule.ToolName}
		}
		covers := func(item any) bool {
			pattern, _ := item.(string)
			// A rule may name an MCP tool without its server.
			return pattern == "" || agent.Matches("*"+pattern, tool)
		}
		if rule.Decision == "deny" && slices.ContainsFunc(names, covers) {
			return true
		}
	}
	return false
}
