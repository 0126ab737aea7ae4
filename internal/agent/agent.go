// Package agent is what regate needs of a coding agent: its requests and answers,
// its registration, the user's own grants in it, its files and its transcripts.
//
// Each agent is a package below this one, and only the command line names any of them.
// The rest of regate sees a document.Call and gives a verdict.
package agent

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"regate/internal/document"
	"regate/internal/plumbing/jsonfile"
)

// Agent is one coding agent.
type Agent interface {
	// Name is the agent's name in flags, documents and logs; Title is its name in a sentence.
	Name() string
	Title() string

	// Read reads one request. With an error, the request can still be answered.
	Read(payload io.Reader) (Request, error)
	// Session says where a call that is made in cwd belongs.
	Session(cwd string) Session
	// Passes returns what the agent is told of a verdict, which is less where it would do harm with the rest.
	Passes(Request, document.Verdict) document.Verdict
	// Answer returns all that the hook prints for a verdict that Passes gave. The reason must already be inert.
	Answer(r Request, verdict document.Verdict, reason string) []byte
	// Outcome says in a sentence what the agent does with a call once the hook has given this answer.
	// spares is what SparesPrompt says of it.
	Outcome(call document.Call, answer document.Verdict, spares bool) string
	// SparesPrompt reports whether approving a call would spare the user a prompt. byPreset is set if the preset alone approves it.
	SparesPrompt(m Machine, doc *document.Input, byPreset bool) bool

	// Register and Unregister return the changes that add and remove the hook.
	Register(m Machine, scope Scope, executable string) ([]Edit, error)
	Unregister(m Machine, scope Scope, executable string) ([]Edit, error)
	// Diagnose reports whether the agent would run the hook, and what stands in the way.
	Diagnose(m Machine, executable string) []Finding

	// Grants returns what the user has told the agent to permit and to stop.
	Grants(Machine) Grants
	// Guarded returns the files and directories from which the agent reads its hooks and permissions.
	Guarded(Machine) []string

	// History returns the directory of the user's transcripts.
	History(Machine) string
	// Transcript returns a reader for the rows of one file.
	Transcript(path string) Transcript
}

// Machine is where an agent's files are looked for.
type Machine struct {
	Home, Project string
	// System holds each program's managed settings: /etc, /Library/Application Support or C:\Program Files.
	System string
	// Transcript is the session's own, if the agent has named it.
	Transcript string
	// Typed is set if the user ran regate, so that no repository has set its variables.
	Typed bool
}

// Session is what the agent's environment says, as far as a repository cannot set it.
type Session struct {
	Project string
	// ConfigHome stands in for ~/.config, unless it is empty.
	ConfigHome string
}

// Request is one call of the hook.
type Request struct {
	// Event is the agent's own name for the moment at which it asks.
	Event                string
	SessionID, ToolUseID string
	Transcript           string
	Subagent             Subagent
	Call                 document.Call
	// Again is set if the agent has asked about this call before, and now has a prompt for it. Answerable is set if an approval may take that prompt's place.
	Again, Answerable bool
}

// Subagent is the agent's helper that makes a call. It is zero for the main conversation.
type Subagent struct {
	ID   string `json:"id,omitempty"`
	Type string `json:"type,omitempty"`
}

// Scope says whose settings hold a registration.
type Scope int

// The scopes. Project is shared with the repository, and Local is the user's own for one project.
const (
	User Scope = iota
	Project
	Local
	Managed
)

// Edit is a change to one of the agent's JSON files, which need not exist yet.
type Edit struct {
	Path string
	// Mode is that of a new file.
	Mode fs.FileMode
	// Apply makes the change, and returns what the user should know of the file.
	Apply func(*jsonfile.File) (warnings []string, err error)
}

// Level is how much a finding matters.
type Level int

// The levels.
const (
	Sound Level = iota
	Notable
	// Fault means that the hook does not work as it should.
	Fault
)

// Finding is one observation about an agent's settings.
type Finding struct {
	Level Level
	Text  string
}

// Sandbox says whether an agent's settings confine shell commands.
type Sandbox struct {
	// On is the answer while the project is not trusted, and OnIfTrusted once it is.
	On, OnIfTrusted bool
	// Project is what the project's files say of the sandbox.
	Project Setting
	// MayExclude reports whether the settings may let a command run outside the sandbox.
	MayExclude func(command string) bool
}

// Setting is a part of a project's files that `regate trust` pins by itself, because the agent rewrites the rest.
type Setting struct {
	// Name is its key in the record of trust.
	Name  string
	Files []string
	Text  string
}

// Named returns the agent with that name, or nil.
func Named(agents []Agent, name string) Agent {
	for _, a := range agents {
		if a.Name() == name {
			return a
		}
	}
	return nil
}

// AbsoluteVariable returns a variable of the hook's environment if it holds an absolute path.
func AbsoluteVariable(name string) string {
	if value := os.Getenv(name); filepath.IsAbs(value) {
		return filepath.Clean(value)
	}
	return ""
}
