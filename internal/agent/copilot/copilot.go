// Package copilot holds all that is particular to GitHub's Copilot CLI.
//
// Copilot also runs the hooks in a project's .claude/settings.json. It sends those Claude Code's
// fields and tool names with its own arguments, and takes only Claude Code's form of answer from them.
package copilot

import (
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/document"
)

// CLI is the Copilot CLI.
type CLI struct{}

const (
	name       = "copilot"
	preToolUse = "preToolUse"
	// borrowed is that event's name for a hook that is registered in Claude Code's way.
	borrowed = "PreToolUse"
)

// Name returns the agent's name in flags, documents and logs.
func (CLI) Name() string { return name }

// Title returns the agent's name in a sentence.
func (CLI) Title() string { return "Copilot" }

// Session trusts the environment: neither a project's .env nor its settings reach the user's hooks.
func (CLI) Session(cwd string) agent.Session {
	return agent.Session{Project: cmp.Or(agent.AbsoluteVariable("COPILOT_PROJECT_DIR"), cwd), ConfigHome: agent.AbsoluteVariable("XDG_CONFIG_HOME")}
}

// Read reads one payload, in either form.
func (c CLI) Read(r io.Reader) (agent.Request, error) {
	var wire struct {
		HookName, SessionID, Cwd, ToolName string
		ToolArgs                           json.RawMessage

		Event   string          `json:"hook_event_name"`
		Session string          `json:"session_id"`
		Tool    string          `json:"tool_name"`
		Input   json.RawMessage `json:"tool_input"`
	}
	_, err := agent.Decode(r, &wire)
	request := agent.Request{Event: cmp.Or(wire.HookName, wire.Event, preToolUse), SessionID: cmp.Or(wire.SessionID, wire.Session), Input: wire.ToolArgs}
	if request.Input == nil {
		request.Input = wire.Input
	}
	request.Again = request.Event != preToolUse && request.Event != borrowed
	call, callErr := translate(cmp.Or(wire.ToolName, wire.Tool), request.Input, c.Session(wire.Cwd).Project)
	request.Call = call
	request.Call.Cwd = wire.Cwd
	if id := request.SessionID; filepath.IsLocal(id) && id == filepath.Base(id) && id != "." {
		request.Transcript = filepath.Join(c.History(agent.Here()), id, "events.jsonl")
	}
	return request, agent.BadPayload(err, callErr, agent.CheckCwd(wire.Cwd))
}

func tools() []agent.Tool {
	const (
		view   = "path=file_path"
		create = view + " file_text=content"
		edit   = view + " old_str=old_string new_str=new_string"
		search = "paths=path"
	)
	return []agent.Tool{
		{Own: "bash", Name: "Bash"}, {Own: "Bash", Name: "Bash"}, {Own: "powershell", Name: "PowerShell"},
		{Own: "view", Name: "Read", Keys: view}, {Own: "Read", Name: "Read", Keys: view},
		{Own: "create", Name: "Write", Keys: create}, {Own: "Write", Name: "Write", Keys: create},
		{Own: "edit", Name: "Edit", Keys: edit}, {Own: "Edit", Name: "Edit", Keys: edit},
		{Own: "grep", Name: "Grep", Keys: search}, {Own: "rg", Name: "Grep", Keys: search}, {Own: "Grep", Name: "Grep", Keys: search},
		{Own: "glob", Name: "Glob", Keys: search}, {Own: "Glob", Name: "Glob", Keys: search},
		{Own: "web_fetch", Name: "WebFetch"}, {Own: "WebFetch", Name: "WebFetch"},
		{Own: "apply_patch", Name: agent.Patch, Keys: "input=patch"},
	}
}

func translate(tool string, input json.RawMessage, project string) (call document.Call, err error) {
	as, args := tool, gjson.ParseBytes(input)
	// Earlier releases send the arguments as a string of JSON.
	if args.Type == gjson.String && gjson.Parse(args.Str).IsObject() {
		input, args = json.RawMessage(args.Str), gjson.Parse(args.Str)
	}
	switch {
	case args.Type == gjson.String:
		input = agent.Object("input", args.Str)
		if tool == "Edit" {
			as = "apply_patch"
		}
	case tool == "apply_patch" && args.Get("patch").Exists():
		input = agent.Object("input", args.Get("input").Str+"\n"+args.Get("patch").Str)
	case tool == "str_replace_editor":
		if as = args.Get("command").Str; as != "view" && as != "create" {
			as = "edit"
		}
	case args.Get("path").Exists() && !args.Get("paths").Exists() && strings.Contains(" grep rg glob ", " "+strings.ToLower(tool)+" "):
		// Earlier releases call it path.
		fields, _ := agent.Fields(input)
		if fields != nil {
			fields["paths"] = fields["path"]
			input = agent.Line(fields)
		}
	}
	if last := strings.LastIndexByte(tool, '-'); last > 0 {
		server, own, known := agent.CutServer(tool, "-", servers(project))
		if !known {
			server, own = tool[:last], tool[last+1:]
		}
		call, err = agent.MCPCall(tool, server, own, input)
	} else {
		call, err = agent.Translate(tools(), as, input)
	}
	call.Agent, call.AgentTool, call.PermissionMode = name, tool, "default"
	agent.Respell(&call, nil)
	return call, err
}

// servers returns the MCP servers that are configured, since a payload joins the server's name to the tool's with a hyphen.
func servers(project string) []string {
	names := []string{"github-mcp-server"}
	for _, path := range append(agent.Within(project, ".mcp.json", ".github/mcp.json"), filepath.Join(userDirectory(agent.Here()), "mcp-config.json")) {
		f, _ := agent.ReadJSON(path, true)
		listed := f.Get("mcpServers")
		if !listed.Exists() {
			listed = f.Get()
		}
		for server := range listed.Map() {
			names = append(names, server)
		}
	}
	return names
}

// Passes gives no approval from a hook that was registered for Claude Code, since nobody was told that it would beat --deny-tool.
func (CLI) Passes(r agent.Request, verdict document.Verdict) document.Verdict {
	if verdict == document.Allow && r.Event == borrowed {
		return document.None
	}
	return verdict
}

// Answer returns one JSON object, or nothing.
func (CLI) Answer(r agent.Request, verdict document.Verdict, reason string) []byte {
	if verdict == document.None {
		return nil
	}
	answer := map[string]string{"permissionDecision": string(verdict), "permissionDecisionReason": agent.Shorten(reason)}
	if r.Event == borrowed {
		answer["hookEventName"] = borrowed
		return agent.Line(map[string]any{"hookSpecificOutput": answer})
	}
	return agent.Line(answer)
}

// Outcome says what Copilot does with a call.
func (CLI) Outcome(_ document.Call, answer document.Verdict, _ bool) string {
	switch answer {
	case document.Deny:
		return "it does not run, and the agent is told why"
	case document.Ask:
		return "Copilot prompts, with the reason above, or refuses if nobody is there"
	case document.Allow:
		return "outside plan mode it runs without a prompt, even against a --deny-tool that regate cannot see"
	}
	return "regate says nothing, and Copilot's own rules decide"
}

// SparesPrompt is true but in plan mode, which no approval beats.
func (CLI) SparesPrompt(_ agent.Machine, doc *document.Input, _ bool) bool {
	return doc.PermissionMode != "plan"
}
