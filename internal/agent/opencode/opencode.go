// Package opencode holds all that is particular to opencode.
//
// Its hooks are JavaScript, so regate installs plugin.js, which runs `regate hook` and acts on the answer.
// A plugin can deny, and can answer a prompt, but cannot cause one.
package opencode

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/document"
)

// CLI is opencode.
type CLI struct{}

const name = "opencode"

// Name returns the agent's name in flags, documents and logs.
func (CLI) Name() string { return name }

// Title returns the agent's name in a sentence.
func (CLI) Title() string { return name }

// Session trusts the environment: a project's .env does not reach a plugin.
func (CLI) Session(cwd string) agent.Session {
	return agent.Session{Project: cwd, ConfigHome: agent.AbsoluteVariable("XDG_CONFIG_HOME")}
}

// Read reads what the plugin sends: the arguments of tool.execute.before, and what it knows of the session.
func (CLI) Read(r io.Reader) (agent.Request, error) {
	var wire struct {
		Input            struct{ Tool, SessionID, CallID string }
		Output           struct{ Args json.RawMessage }
		Directory, Agent string
		Permissions      []json.RawMessage
		Servers          []string
	}
	_, err := agent.Decode(r, &wire)
	call, callErr := translate(wire.Input.Tool, wire.Output.Args, wire.Servers)
	call.Agent, call.Cwd, call.PermissionMode = name, wire.Directory, "default"
	if wire.Agent == "plan" {
		call.PermissionMode = "plan"
	}
	agent.Respell(&call, nil)
	request := agent.Request{SessionID: wire.Input.SessionID, ToolUseID: wire.Input.CallID, Call: call, Input: wire.Output.Args}
	for _, permissions := range wire.Permissions {
		request.Limits = append(request.Limits, limits(gjson.ParseBytes(permissions))...)
	}
	return request, agent.BadPayload(err, callErr, agent.CheckCwd(wire.Directory))
}

// shell returns the language of commands, which opencode gives to $SHELL.
func shell() string {
	program := strings.TrimSuffix(strings.ToLower(filepath.Base(os.Getenv("SHELL"))), ".exe")
	if program == "pwsh" || program == "powershell" || runtime.GOOS == "windows" && program == "." {
		return "PowerShell"
	}
	return "Bash"
}

func translate(tool string, args json.RawMessage, servers []string) (document.Call, error) {
	const file = "filePath=file_path"
	call, err := agent.Translate([]agent.Tool{
		{Own: "bash", Name: shell(), Keys: "workdir=dir"},
		{Own: "read", Name: "Read", Keys: file},
		{Own: "write", Name: "Write", Keys: file},
		{Own: "edit", Name: "Edit", Keys: file + " oldString=old_string newString=new_string"},
		{Own: "multiedit", Name: "MultiEdit", Keys: file},
		{Own: "grep", Name: "Grep", Keys: "include=glob"},
		{Own: "glob", Name: "Glob"},
		{Own: "webfetch", Name: "WebFetch"},
		{Own: "apply_patch", Name: agent.Patch, Keys: "patchText=patch"},
	}, tool, args)
	builtIn := []string{"plan_enter", "plan_exit", "list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"}
	if call.Tool != "" || !strings.Contains(tool, "_") || slices.Contains(builtIn, tool) {
		return call, err
	}
	server, own, known := agent.CutServer(tool, "_", servers)
	if !known {
		server, own, _ = strings.Cut(tool, "_")
	}
	return agent.MCPCall(tool, server, own, args)
}

// limits returns the user's rules that ask about or deny particular commands, files or hosts.
// A rule for everything is left out: it is what makes opencode prompt at all, and those are the prompts that regate saves.
func limits(permissions gjson.Result) (all []agent.Limit) {
	for _, tool := range []string{"bash", "read", "edit"} {
		rules := permissions.Get(tool)
		if rules.Type == gjson.String && (tool != "bash" || rules.Str == "deny") {
			rules = gjson.Parse(`{"*":` + rules.Raw + `}`)
		}
		rules.ForEach(func(key, action gjson.Result) bool {
			verdict, pattern := document.Verdict(action.Str), strings.ReplaceAll(key.Str, "?", "*")
			if !verdict.Objects() || pattern == "" || tool == "bash" && strings.Trim(pattern, "* ") == "" {
				return true
			}
			limit := agent.Limit{Rule: agent.Rule{Verdict: verdict, Text: tool + ": " + key.Str, File: "opencode.json"}}
			if start, open := strings.CutSuffix(pattern, " *"); tool == "bash" {
				limit.Words, limit.Open = strings.Fields(start), open || strings.HasSuffix(pattern, "*")
				limit.Line = func(line string) bool { return agent.Matches(pattern, line) || agent.Matches(start, line) }
			} else {
				// A pattern may be relative to the project or to the home directory, so any directory may come before it.
				pattern = "*" + strings.TrimPrefix(strings.TrimPrefix(pattern, "~"), "$HOME")
				limit.OnlyChanges = tool == "edit"
				limit.Path = func(abs string) (covers, below bool) { return agent.Matches(pattern, abs), true }
			}
			all = append(all, limit)
			return true
		})
	}
	return all
}

// Passes turns an ask into a denial.
func (CLI) Passes(_ agent.Request, verdict document.Verdict) document.Verdict {
	if verdict == document.Ask {
		return document.Deny
	}
	return verdict
}

// Answer returns one JSON object for the plugin, or nothing.
func (CLI) Answer(_ agent.Request, verdict document.Verdict, reason string) []byte {
	if verdict == document.None {
		return nil
	}
	return agent.Line(map[string]string{"decision": string(verdict), "reason": agent.Shorten(reason)})
}

// Outcome says what opencode does with a call.
func (CLI) Outcome(_ document.Call, answer document.Verdict, _ bool) string {
	return cmp.Or(map[document.Verdict]string{
		document.Deny:  "it does not run, and the agent is told why",
		document.Ask:   "opencode cannot ask, so it does not run until you give `regate allow --once`",
		document.Allow: "if opencode prompts for the command, regate answers, unless one of your rules there names it",
	}[answer], "regate says nothing, and opencode's own rules decide; by default they run it")
}

// SparesPrompt is always true.
func (CLI) SparesPrompt(agent.Machine, *document.Input, bool) bool { return true }

// Grants names only opencode's own folders. The user's rules come with each request, as opencode has merged them.
func (CLI) Grants(m agent.Machine) agent.Grants {
	return agent.Grants{Own: func() []string {
		return agent.Within(filepath.Join(m.Directory("XDG_DATA_HOME", ".local", "share"), name), "tool-output", "plans")
	}}
}

// History is empty: opencode keeps its sessions in a database.
func (CLI) History(agent.Machine) string { return "" }

// Transcript takes no line for a row.
func (CLI) Transcript(string) agent.Transcript { return noTranscript{} }

type noTranscript struct{}

func (noTranscript) Row([]byte) ([]agent.Use, error) { return nil, agent.ErrNoRow }
func (noTranscript) Rest() []agent.Use               { return nil }
