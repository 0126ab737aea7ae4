package document

// Shell is a language in which commands are written.
type Shell string

// The shells.
const (
	Bash       Shell = "bash"
	PowerShell Shell = "powershell"
)

// Call is one use of a tool by an agent, free of any client's wire format.
type Call struct {
	// Agent is the name of the agent that makes the call, as --agent takes it.
	Agent string
	// Tool is the document's name for the tool, and AgentTool the agent's own, which may be left out if it is the same.
	Tool, AgentTool string
	// Session is the agent's name for the conversation, or empty.
	Session string
	// Shell is empty for a tool that runs no command.
	Shell           Shell
	Command         string
	Cwd             string
	PermissionMode  string
	SandboxDisabled bool
	// Dir is where the call is carried out, if the model chose that. Unlike Cwd, it never counts as part of the project.
	Dir string
	// Files, URLs, MCP and ToolInput describe a tool that runs no command.
	Files     []File
	URLs      []string
	MCP       *MCP
	ToolInput map[string]any
}

// File is a path that a file tool touches.
type File struct {
	Path      string
	Access    Access
	Recursive bool
	// Filter is a glob that selects files below Path.
	Filter string
}
