package agent

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/plumbing/patch"
)

// Tool maps one of an agent's tools onto the document's.
type Tool struct {
	// Own is the agent's name for the tool, and Name the document's, or Patch.
	Own, Name string
	// Keys renames inputs, as in "filePath=file_path oldString=old_string". The name dir is for the directory of a command.
	Keys string
}

// Patch stands for a tool whose input "patch" is in the format of apply_patch. The document calls it Write or Edit.
const Patch = "patch"

// ErrOtherTool is the error for a tool that touches no file, command or host, such as a list of tasks. regate lets it be.
var ErrOtherTool = errors.New("regate does not judge this tool")

// Translate describes one use of a tool, given the agent's own name for it.
func Translate(tools []Tool, own string, input json.RawMessage) (document.Call, error) {
	i := slices.IndexFunc(tools, func(t Tool) bool { return t.Own == own })
	switch {
	case own == "":
		return document.Call{}, errors.New("the tool's name is missing")
	case i < 0:
		return document.Call{AgentTool: own}, ErrOtherTool
	}
	fields, err := Fields(input)
	call, callErr := tools[i].call(tools[i].renamed(fields))
	call.AgentTool = own
	return call, cmp.Or(err, callErr)
}

// MCPCall describes a call to an MCP server.
func MCPCall(own, server, tool string, input json.RawMessage) (document.Call, error) {
	fields, err := Fields(input)
	call, callErr := NewCall("mcp__"+server+"__"+tool, fields)
	call.AgentTool, call.MCP = own, &document.MCP{Server: server, Tool: tool}
	return call, cmp.Or(err, callErr)
}

// CutServer splits a name that joins an MCP server and its tool, either of which may hold the separator. The longest known server wins.
func CutServer(name, separator string, servers []string) (server, tool string, ok bool) {
	for _, known := range servers {
		// The agents replace what a model's API does not take in a name.
		written := strings.Map(func(r rune) rune {
			if r == '-' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
				return r
			}
			return rune(separator[0])
		}, known)
		for _, prefix := range []string{known, written} {
			if rest, found := strings.CutPrefix(name, prefix+separator); found && len(known) > len(server) {
				server, tool, ok = known, rest, true
			}
		}
	}
	return server, tool, ok
}

// Fields returns the members of a tool's input.
func Fields(input json.RawMessage) (fields map[string]json.RawMessage, err error) {
	if len(input) > 0 && json.Unmarshal(input, &fields) != nil {
		return nil, errors.New("the tool's input must be a JSON object")
	}
	return fields, nil
}

// Object returns a tool's input that has one member.
func Object(key string, value any) json.RawMessage { return Line(map[string]any{key: value}) }

// renamed drops a member that already has one of the new names: the agent would ignore it, so it could only mislead.
func (t Tool) renamed(fields map[string]json.RawMessage) map[string]json.RawMessage {
	renamed := map[string]json.RawMessage{}
	maps.Copy(renamed, fields)
	delete(renamed, "dir")
	delete(renamed, "dangerouslyDisableSandbox")
	for pair := range strings.FieldsSeq(t.Keys) {
		own, name, _ := strings.Cut(pair, "=")
		delete(renamed, own)
		if delete(renamed, name); fields[own] != nil {
			renamed[name] = fields[own]
		}
	}
	return renamed
}

func (t Tool) call(fields map[string]json.RawMessage) (document.Call, error) {
	in := toolInput{fields: fields}
	if t.Name == Patch {
		text := in.required("patch")
		return patchCall(text), in.err
	}
	// A search may be given several paths.
	var more []string
	if bytes.HasPrefix(fields["path"], []byte("[")) {
		in.optional("path", &more)
		if delete(fields, "path"); len(more) > 0 {
			fields["path"], more = Line(more[0]), more[1:]
		}
	}
	call, err := NewCall(t.Name, fields)
	if call.Shell != "" {
		in.optional("dir", &call.Dir)
	}
	for i := 0; i < len(more) && len(call.Files) > 0; i++ {
		file := call.Files[0]
		file.Path = more[i]
		call.Files = append(call.Files, file)
	}
	return call, cmp.Or(err, in.err)
}

func patchCall(text string) document.Call {
	call := document.Call{Tool: "Write", ToolInput: map[string]any{}}
	for i, change := range patch.Envelope(text) {
		file := document.File{Path: change.Path, Access: document.Write}
		if change.Kind == patch.Delete {
			file.Access = document.Delete
		}
		if change.Kind != patch.Add {
			call.Tool = "Edit"
		}
		if call.Files = append(call.Files, file); i == 0 {
			call.ToolInput["file_path"] = change.Path
		}
	}
	return call
}

// Respell adds to a call's files the other paths that the agent may take each for.
// All agents may read ".." from the text, which leads elsewhere than the disk does if a link comes before it.
func Respell(call *document.Call, others func(string) []string) {
	for _, file := range call.Files {
		spellings := []string{file.Path}
		if others != nil {
			spellings = append(spellings, others(file.Path)...)
		}
		for _, spelling := range spellings {
			if strings.Contains(spelling, "..") {
				spellings = append(spellings, path.Clean(filepath.ToSlash(spelling)))
			}
		}
		for i, spelling := range spellings {
			if file.Path = spelling; spelling != "" && !slices.Contains(spellings[:i], spelling) && i > 0 {
				call.Files = append(call.Files, file)
			}
		}
	}
	if call.Dir != "" {
		call.Dir = filepath.Clean(call.Dir)
	}
}
