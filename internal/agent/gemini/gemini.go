// Package gemini holds all that is particular to Google's Gemini CLI.
//
// Gemini takes no approval from a hook. It can ask, but not always safely; see ask.go.
package gemini

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/document"
)

// CLI is the Gemini CLI.
type CLI struct{}

const (
	name       = "gemini"
	beforeTool = "BeforeTool"
)

// Name returns the agent's name in flags, documents and logs.
func (CLI) Name() string { return name }

// Title returns the agent's name in a sentence.
func (CLI) Title() string { return "Gemini" }

// Session reads no variable: a project's .env can set any that is not set already. Register writes down the user's XDG_CONFIG_HOME instead.
func (CLI) Session(cwd string) agent.Session { return agent.Session{Project: cwd} }

// Read reads one payload.
func (CLI) Read(r io.Reader) (agent.Request, error) {
	if runtime.GOOS == "windows" {
		// Windows sets no HOME, so a project's .env could.
		_ = os.Unsetenv("HOME")
	}
	var wire struct {
		Event      string          `json:"hook_event_name"`
		SessionID  string          `json:"session_id"`
		Transcript string          `json:"transcript_path"`
		Cwd        string          `json:"cwd"`
		Tool       string          `json:"tool_name"`
		Input      json.RawMessage `json:"tool_input"`
		MCP        struct {
			Server string `json:"server_name"`
			Tool   string `json:"tool_name"`
		} `json:"mcp_context"`
	}
	_, err := agent.Decode(r, &wire)
	call, callErr := translate(wire.Tool, wire.Input, wire.Cwd, document.MCP(wire.MCP))
	request := agent.Request{Event: cmp.Or(wire.Event, beforeTool), SessionID: wire.SessionID, Call: call, Input: wire.Input}
	request.Again = request.Event != beforeTool
	if filepath.IsAbs(wire.Transcript) {
		request.Transcript = filepath.Clean(wire.Transcript)
	}
	return request, agent.BadPayload(err, callErr, agent.CheckCwd(wire.Cwd))
}

func tools() []agent.Tool {
	shell := "Bash"
	if runtime.GOOS == "windows" {
		shell = "PowerShell"
	}
	return []agent.Tool{
		{Own: "run_shell_command", Name: shell, Keys: "dir_path=dir"},
		{Own: "read_file", Name: "Read"},
		{Own: "write_file", Name: "Write"},
		{Own: "replace", Name: "Edit"},
		{Own: "list_directory", Name: "LS", Keys: "dir_path=path"},
		{Own: "glob", Name: "Glob", Keys: "dir_path=path"},
		{Own: "grep_search", Name: "Grep", Keys: "dir_path=path include_pattern=glob"},
		{Own: "search_file_content", Name: "Grep", Keys: "dir_path=path include_pattern=glob"},
		{Own: "read_many_files", Name: "Grep", Keys: "include=path"},
	}
}

func translate(tool string, input json.RawMessage, cwd string, mcp document.MCP) (call document.Call, err error) {
	if rest, ok := strings.CutPrefix(tool, "mcp_"); ok && mcp.Server == "" {
		mcp.Server, mcp.Tool, _ = strings.Cut(rest, "_")
	}
	switch {
	case mcp.Server != "":
		call, err = agent.MCPCall(tool, mcp.Server, mcp.Tool, input)
	case tool == "web_fetch":
		call, err = fetch(input)
	default:
		call, err = agent.Translate(tools(), tool, input)
	}
	call.Agent, call.AgentTool, call.Cwd, call.PermissionMode = name, tool, cwd, "default"
	for i, file := range call.Files {
		if wildcard := strings.IndexAny(file.Path, "*?[{"); tool == "read_many_files" && wildcard >= 0 {
			dir := file.Path[:strings.LastIndexByte(file.Path[:wildcard], '/')+1]
			call.Files[i].Path, call.Files[i].Filter = cmp.Or(dir, "."), file.Path[len(dir):]
		}
	}
	agent.Respell(&call, func(path string) []string { return spellings(path, cwd, tool == "replace") })
	return call, err
}

// fetch takes each word of the prompt that has a scheme for a URL, as Gemini does.
func fetch(input json.RawMessage) (document.Call, error) {
	var urls []string
	for word := range strings.FieldsFuncSeq(gjson.GetBytes(input, "url").Str+" "+gjson.GetBytes(input, "prompt").Str, isSpace) {
		if strings.Contains(word, "://") {
			urls = append(urls, word)
		}
	}
	fields, err := agent.Fields(input)
	if err != nil || len(urls) == 0 {
		return document.Call{Tool: "WebFetch"}, cmp.Or(err, agent.ErrOtherTool)
	}
	fields["url"] = agent.Line(urls[0])
	call, err := agent.NewCall("WebFetch", fields)
	call.URLs = urls
	return call, err
}

// Passes gives no approval, and asks only where that is safe.
func (CLI) Passes(r agent.Request, verdict document.Verdict) document.Verdict {
	switch {
	case verdict == document.Allow:
		return document.None
	case verdict == document.Ask && !mayAsk(r.Call):
		return document.Deny
	}
	return verdict
}

// Answer returns one JSON object, or nothing. The model gets the reason, and the user the message.
func (CLI) Answer(_ agent.Request, verdict document.Verdict, reason string) []byte {
	if !verdict.Objects() {
		return nil
	}
	reason = agent.Shorten(reason)
	return agent.Line(map[string]string{"decision": string(verdict), "reason": reason, "systemMessage": reason})
}

// Outcome says what Gemini does with a call.
func (CLI) Outcome(_ document.Call, answer document.Verdict, _ bool) string {
	switch answer {
	case document.Deny:
		return "it does not run, and the agent is told why"
	case document.Ask:
		return "Gemini prompts if it safely can; otherwise it does not run until you give `regate allow --once`"
	}
	return "regate says nothing, since Gemini takes no approval, and its own rules decide"
}

// SparesPrompt is always false.
func (CLI) SparesPrompt(agent.Machine, *document.Input, bool) bool { return false }

// Grants names only Gemini's folder for the project, which holds its plans and its chats.
func (CLI) Grants(m agent.Machine) agent.Grants {
	return agent.Grants{Own: func() []string {
		if dir := projectFolder(m.Transcript); dir != "" {
			return []string{dir}
		}
		return nil
	}}
}

// projectFolder returns the folder whose chats hold a transcript, or "".
func projectFolder(transcript string) string {
	if i := strings.LastIndex(filepath.ToSlash(transcript), "/chats/"); i > 0 {
		return transcript[:i]
	}
	return ""
}
