package agent

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"regate/internal/document"
)

// fileTool says where in its input a tool names the path that it touches.
type fileTool struct {
	name, pathKey string
	access        document.Access
	// searches is set for a tool that descends from its path, by default the working directory.
	searches  bool
	filterKey string
}

var fileTools = []fileTool{
	{name: "Read", pathKey: "file_path", access: document.Read},
	{name: "Write", pathKey: "file_path", access: document.Write},
	{name: "Edit", pathKey: "file_path", access: document.Write},
	{name: "MultiEdit", pathKey: "file_path", access: document.Write},
	{name: "NotebookRead", pathKey: "notebook_path", access: document.Read},
	{name: "NotebookEdit", pathKey: "notebook_path", access: document.Write},
	{name: "Grep", pathKey: "path", access: document.Read, searches: true, filterKey: "glob"},
	{name: "Glob", pathKey: "path", access: document.Stat, searches: true, filterKey: "pattern"},
	{name: "LS", pathKey: "path", access: document.Stat},
}

// contentKeys are where file tools carry the contents of files.
var contentKeys = []string{"content", "old_string", "new_string", "edits", "new_source"}

func findFileTool(name string) (fileTool, bool) {
	for _, tool := range fileTools {
		if tool.name == name {
			return tool, true
		}
	}
	return fileTool{}, false
}

// NewCall describes one use of a tool, all but its agent, directory and permission mode. The names of tools
// and of their inputs are those of the input document, onto which each agent maps its own.
// With an error, it returns what it could make out.
func NewCall(tool string, input map[string]json.RawMessage) (document.Call, error) {
	call, in := document.Call{Tool: tool}, toolInput{fields: input}
	file, isFileTool := findFileTool(tool)
	switch {
	case tool == "":
		return call, errors.New("tool_name is missing")
	case tool == "PowerShell":
		call.Shell = document.PowerShell
	case tool == "Bash", tool == "Monitor" && (input["command"] != nil || input["ws"] == nil):
		call.Shell = document.Bash
	case tool == "Monitor":
		var socket struct{ URL string }
		in.optional("ws", &socket)
		call.URLs = []string{socket.URL}
	case tool == "WebFetch":
		call.URLs = []string{in.required("url")}
	case isFileTool:
		call.Files = []document.File{file.touched(&in)}
	case strings.HasPrefix(tool, "mcp__"):
		server, name, _ := strings.Cut(strings.TrimPrefix(tool, "mcp__"), "__")
		call.MCP = &document.MCP{Server: server, Tool: name}
	}
	if call.Shell != "" {
		call.Command = in.required("command")
		in.optional("dangerouslyDisableSandbox", &call.SandboxDisabled)
		return call, in.err
	}
	call.ToolInput = map[string]any{}
	for key := range input {
		if !isFileTool || !slices.Contains(contentKeys, key) {
			var value any
			in.optional(key, &value)
			call.ToolInput[key] = value
		}
	}
	return call, in.err
}

// CallOf is NewCall for what a person types: a command, a path, a URL, or a
// JSON object with the tool's whole input.
func CallOf(tool, subject string) (document.Call, error) {
	key := ""
	if file, ok := findFileTool(tool); ok {
		key = file.pathKey
	}
	var input map[string]json.RawMessage
	switch {
	case tool == "Bash" || tool == "PowerShell" || tool == "Monitor":
		key = "command"
	case json.Unmarshal([]byte(subject), &input) == nil:
		return NewCall(tool, input)
	case tool == "WebFetch":
		key = "url"
	case key == "":
		return document.Call{}, fmt.Errorf("the input of %s must be a JSON object, such as '{}'", tool)
	}
	text, _ := json.Marshal(subject)
	return NewCall(tool, map[string]json.RawMessage{key: text})
}

// Tools lists the tools that regate knows by name.
func Tools() []string {
	names := []string{"Bash", "PowerShell", "Monitor"}
	for _, tool := range fileTools {
		names = append(names, tool.name)
	}
	return append(names, "WebFetch")
}

func (t fileTool) touched(in *toolInput) document.File {
	file := document.File{Access: t.access, Recursive: t.searches}
	if !t.searches {
		file.Path = in.required(t.pathKey)
		return file
	}
	in.optional(t.pathKey, &file.Path)
	in.optional(t.filterKey, &file.Filter)
	file.Path = cmp.Or(file.Path, ".")
	return file
}

// toolInput decodes fields one by one, and keeps the first fault.
type toolInput struct {
	fields map[string]json.RawMessage
	err    error
}

func (in *toolInput) optional(key string, into any) {
	if in.fields[key] == nil {
		return
	}
	decoder := json.NewDecoder(bytes.NewReader(in.fields[key]))
	decoder.UseNumber()
	if decoder.Decode(into) != nil {
		in.err = cmp.Or(in.err, fmt.Errorf("tool_input.%s has the wrong type", key))
	}
}

func (in *toolInput) required(key string) string {
	var text *string
	if in.optional(key, &text); text == nil {
		in.err = cmp.Or(in.err, fmt.Errorf("tool_input.%s is missing", key))
		return ""
	}
	return *text
}
