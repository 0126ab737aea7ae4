// Package document holds the two public types of regate: the input document
// that states facts about a tool call, and the decision a policy makes of it.
//
// Both are a contract with policy authors. Fields may be added; none may be
// removed or change meaning. Lists and objects that are always present are
// never null, so that a rule can iterate or count them without a guard.
package document

// Version is the format version of Input.
const Version = 1

// Input is what a policy sees as `input`.
type Input struct {
	Version         int               `json:"version"`
	Agent           string            `json:"agent"`
	Tool            string            `json:"tool"`
	AgentTool       string            `json:"agent_tool"`
	Shell           Shell             `json:"shell,omitempty"`
	Command         string            `json:"command"`
	Cwd             string            `json:"cwd"`
	Project         string            `json:"project"`
	Home            string            `json:"home"`
	PermissionMode  string            `json:"permission_mode"`
	SandboxDisabled bool              `json:"sandbox_disabled"`
	Now             string            `json:"now"`
	Labels          map[string]string `json:"labels"`
	Session         Session           `json:"session"`
	Features        []string          `json:"features"`
	Segments        []Segment         `json:"segments"`
	ToolInput       map[string]any    `json:"tool_input,omitempty"`
}

// Session is what a layer remembers of the session's earlier calls.
type Session struct {
	Marks []string `json:"marks"`
}

// Segment is one command that could run, or one use of another tool.
type Segment struct {
	Index       int                 `json:"index"`
	Parent      *int                `json:"parent"`
	Via         []string            `json:"via"`
	Text        string              `json:"text"`
	Program     string              `json:"program"`
	Argv        []string            `json:"argv"`
	Subcommand  []string            `json:"subcommand"`
	GlobalFlags map[string][]string `json:"global_flags"`
	Flags       map[string][]string `json:"flags"`
	Operands    []string            `json:"operands"`
	Env         map[string]string   `json:"env"`
	Cwd         string              `json:"cwd"`
	StdinFrom   []int               `json:"stdin_from"`
	ArgsFrom    []int               `json:"args_from"`
	Redirects   []Redirect          `json:"redirects"`
	Paths       []Path              `json:"paths"`
	URLs        []URL               `json:"urls"`
	Target      Target              `json:"target"`
	Effects     []Effect            `json:"effects"`
	Unknowns    []Unknown           `json:"unknowns"`
	// Tags say what the command is for, such as "test".
	Tags []string `json:"tags"`
	// Catalogued is set when the catalog has an entry for the program.
	Catalogued bool `json:"catalogued"`
	// Unverified is set when the built-in entry was never run, and this is none of the forms that its manual was read for.
	Unverified bool `json:"unverified,omitempty"`
	// Executable is the program's file, when named by a path outside the system's directories.
	Executable string `json:"executable,omitempty"`
	// OwnProgram is set when that file, with links resolved, is the project's and no dependency's. It is given only with a grant.
	OwnProgram bool `json:"own_program,omitempty"`
	// Computed is set when some word is not one known value, and so stands in Argv as it was written. It is given only with a grant.
	Computed bool `json:"computed,omitempty"`
	// Tasks are the project's scripts or make targets that the command runs.
	Tasks []string `json:"tasks,omitempty"`
	// Secrets are the secret variables whose values the command receives or prints.
	Secrets []string `json:"secrets,omitempty"`
	// CodeFrom are the segments whose output this one runs as code.
	CodeFrom []int `json:"code_from,omitempty"`
	// Place is that of Cwd, as for a path.
	Place Place `json:"place,omitempty"`
	// Remote is set when the command runs on another host or in a container.
	Remote bool `json:"remote,omitempty"`
	MCP    *MCP `json:"mcp,omitempty"`
	// Implied is set for a command that is followed only to find objections. Whoever approves its parent approves it.
	Implied bool `json:"implied,omitempty"`
	// Statements are the SQL that the command runs.
	Statements []Statement `json:"statements,omitempty"`
	// MayDelete are the trees that the command deletes or empties if a variable is not set, or a cd is not made.
	MayDelete []Mishap `json:"may_delete,omitempty"`
	// Indirect marks a command that was found in a script or in inline code. It can draw an objection, and needs no approval.
	Indirect bool `json:"indirect,omitempty"`
	// File is where an indirect command is written, if that is a file.
	File string `json:"file,omitempty"`

	Masking Masking `json:"-"`
}

// Masking is what the log needs of a segment to mask its credentials. No policy sees it.
type Masking struct {
	// Credentials are the words, or ends of words, that the catalog knows for passwords.
	Credentials []string
	// Stdin is set if the catalog knows the input for one.
	Stdin bool
	// AsWritten are those texts in Argv and Env whose value is not known, such as "$TOKEN".
	AsWritten map[string]bool
}

// Direct returns the segments that need approval. They come before the indirect ones.
func (in *Input) Direct() []Segment {
	end := len(in.Segments)
	for end > 0 && in.Segments[end-1].Indirect {
		end--
	}
	return in.Segments[:end:end]
}

// Starter returns the index of the direct segment that leads to a segment, which may be that one itself.
func (in *Input) Starter(index int) int {
	for in.Segments[index].Indirect {
		index = *in.Segments[index].Parent
	}
	return index
}

// NewSegment returns a segment whose lists and objects are empty, not null.
func NewSegment(index int) Segment {
	return Segment{
		Index: index, Via: []string{}, Argv: []string{}, Subcommand: []string{},
		GlobalFlags: map[string][]string{}, Flags: map[string][]string{}, Operands: []string{},
		Env: map[string]string{}, StdinFrom: []int{}, ArgsFrom: []int{}, Redirects: []Redirect{},
		Paths: []Path{}, URLs: []URL{}, Effects: []Effect{}, Unknowns: []Unknown{}, Tags: []string{},
	}
}

// Redirect is one redirection, as written.
type Redirect struct {
	FD     int    `json:"fd"`
	Op     string `json:"op"`
	Target string `json:"target"`
}

// Path is a place on disk that a segment touches.
type Path struct {
	Text   string `json:"text"`
	Abs    string `json:"abs"`
	Rel    string `json:"rel"`
	Access Access `json:"access"`
	Scope  Scope  `json:"scope"`
	Secret bool   `json:"secret"`
	// Recursive extends the access to what lies below; Partial narrows that to some of it.
	Recursive bool `json:"recursive,omitempty"`
	Partial   bool `json:"partial,omitempty"`
	// Redirect marks an access by the shell, not by the program.
	Redirect bool `json:"redirect,omitempty"`
	// Guessed marks a word that only looks like a path: the catalog gives it no role.
	Guessed bool `json:"guessed,omitempty"`
	// Guarded marks a change to (or a guess at) a place that regate or an agent reads policy or state from.
	Guarded bool `json:"guarded,omitempty"`
	// New marks a secret that would be written and is not on disk yet.
	New bool `json:"new,omitempty"`
	// Plain marks a file that has a secret's name and is known to hide nothing.
	Plain bool `json:"plain,omitempty"`
	// Place says more of a path whose scope is not the project. Tree is the root of the work tree that it names.
	Place Place  `json:"place,omitempty"`
	Tree  string `json:"tree,omitempty"`
	// RunsLater marks a file that other tools run of their own accord, such as a git hook or a CI workflow, and Database a database's file.
	// Both are set only on a path that is changed, or handed to a task or a tool.
	RunsLater bool `json:"runs_later,omitempty"`
	Database  bool `json:"database,omitempty"`
	// Overwrites marks a write to a file that is on disk, or into the files of a directory that is.
	Overwrites bool `json:"overwrites,omitempty"`
	// Ignored and Ordinary are given only with a grant, for a path that is deleted. Git ignores it and tracks nothing in it;
	// it was looked through, and holds no secret, database, repository or socket.
	Ignored  bool `json:"ignored,omitempty"`
	Ordinary bool `json:"ordinary,omitempty"`
	// Glob is the absolute pattern that matched this path.
	Glob string `json:"glob,omitempty"`
}

// Standing returns the scope that a path counts as, given its place.
func (p Path) Standing() Scope {
	switch p.Place {
	case PlaceRepository:
		return ScopeProject
	case PlaceGranted:
		return ScopeAllowed
	}
	return p.Scope
}

// Mishap is a directory that is lost if something goes otherwise than meant.
type Mishap struct {
	Abs string `json:"abs"`
	// If says what, such as "$OUT is empty".
	If string `json:"if"`
}

// URL is a network location that a segment contacts.
type URL struct {
	Scheme string `json:"scheme"`
	Host   string `json:"host"`
	Port   int    `json:"port"`
	Path   string `json:"path"`
	Method string `json:"method"`
}

// Target is what a command acts on, named or not. A field that could not be learned is absent;
// Branches is empty when it is known to be none.
type Target struct {
	Branches  []string `json:"branches,omitzero"`
	RemoteURL string   `json:"remote_url,omitempty"`
	Context   string   `json:"context,omitempty"`
	Namespace string   `json:"namespace,omitempty"`
	Host      string   `json:"host,omitempty"`
	Repo      string   `json:"repo,omitempty"`
	Workspace string   `json:"workspace,omitempty"`
	Profile   string   `json:"profile,omitempty"`
	Registry  string   `json:"registry,omitempty"`
	Packages  []string `json:"packages,omitempty"`
	// OneBranch and DefaultBranch are given only with a grant, for a push. It sends one branch to a configured remote,
	// with no force and no tag, by git's settings too; the branch that the remote's HEAD names.
	OneBranch     bool   `json:"one_branch,omitempty"`
	DefaultBranch string `json:"default_branch,omitempty"`
}

// Unknown is something about a segment that could not be established.
type Unknown struct {
	Kind UnknownKind `json:"kind"`
	Text string      `json:"text"`
}

// Statement is one SQL statement, or one action of an ALTER TABLE.
type Statement struct {
	Verb string `json:"verb"`
	// Kind is what a CREATE, ALTER or DROP acts on, such as "TABLE".
	Kind    string   `json:"kind,omitempty"`
	Objects []string `json:"objects"`
	// Bounded says whether a condition or a limit confines it to some rows. It is nil if that is not known, or has no meaning.
	Bounded *bool `json:"bounded,omitempty"`
	Cascade bool  `json:"cascade,omitempty"`
	// Temporary is set if nothing of it lasts: it is rolled back, or acts on a temporary table or database.
	Temporary bool `json:"temporary,omitempty"`
}

// MCP names the tool of an MCP server.
type MCP struct {
	Server string `json:"server"`
	Tool   string `json:"tool"`
}
