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
	// About returns what the command line needs to know of the agent.
	About(Machine) About

	// Read reads one request. With an error, the request can still be answered.
	Read(payload io.Reader) (Request, error)
	// Session says where a call that is made in cwd belongs.
	Session(cwd string) Session
	// Passes returns what the agent is told of a verdict, which is less where it would do harm with the rest.
	// Ask becomes Deny where the agent cannot ask.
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

	// History returns the directory of the user's transcripts, or "" if regate cannot read them.
	History(Machine) string
	// Transcript returns a reader for the rows of one file.
	Transcript(path string) Transcript
}

// About describes an agent.
type About struct {
	// Directory holds the user's settings. Variable is set for the commands that the agent runs.
	Directory, Variable string
	// HookIDs is set if the agent's transcripts name calls as its hooks do, so that the two can be compared.
	HookIDs bool
	// Caveats are what the user should know on installing the hook. Unmanaged hold for all but a managed one.
	Caveats, Unmanaged []string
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
	// Input is the tool's whole input, of which Call leaves out the contents of files.
	Input []byte
	// Repeats is set if the agent may ask about this call once more, as another tool. That request's Parent is this one's ToolUseID.
	Repeats bool
	Parent  string
	// Limits are those of the user's rules that come with the request.
	Limits []Limit
	// Stranger is the payload, if it comes from another agent that has loaded this one's registration.
	Stranger []byte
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

// Edit is a change to one of the agent's files, which need not exist yet. It has either Apply or Rewrite.
type Edit struct {
	Path string
	// Mode is that of a new file.
	Mode fs.FileMode
	// Apply changes a JSON file, and returns what the user should know of it.
	Apply func(*jsonfile.File) (warnings []string, err error)
	// Rewrite returns the file's new text. An absent file is an empty one.
	Rewrite func(text string) (string, error)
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

// Here returns as much of the machine as an agent needs to read a request, before regate's own places are known.
func Here() Machine {
	home, _ := os.UserHomeDir()
	return Machine{Home: home, System: "/etc"}
}
