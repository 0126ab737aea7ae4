package catalog

import (
	"slices"
	"strings"
)

// Role is what a word means to its program.
type Role string

// The roles. docs/catalog.md describes each.
const (
	RoleText        Role = "text"
	RoleName        Role = "name"
	RoleStat        Role = "stat"
	RoleRead        Role = "read"
	RoleWrite       Role = "write"
	RoleDelete      Role = "delete"
	RoleEdit        Role = "edit"
	RoleMove        Role = "move"
	RoleDestination Role = "destination"
	RoleDirectory   Role = "directory"
	RoleSuffix      Role = "suffix"
	RoleRun         Role = "run"
	RoleRevision    Role = "revision"
	RoleMaybePath   Role = "maybe-path"
	RoleData        Role = "data"
	RoleFilter      Role = "filter"
	RoleURL         Role = "url"
	RoleHost        Role = "host"
	RoleMethod      Role = "method"
	RoleLocation    Role = "location"
	RoleVariable    Role = "variable"
	RoleAssignment  Role = "assignment"
	RoleCommand     Role = "command"
	RoleTrailing    Role = "trailing"
	RoleBatch       Role = "batch"
	RolePlaceholder Role = "placeholder"
	RoleSeparator   Role = "separator"
	RoleDelimiter   Role = "delimiter"
	RoleScript      Role = "script"
	RoleShell       Role = "shell"
	RoleRest        Role = "rest"
	RoleCode        Role = "code"
	RoleSource      Role = "source"
	RoleSed         Role = "sed"
	RoleAwk         Role = "awk"
	RoleJq          Role = "jq"
	RoleSQL         Role = "sql"
	RoleSQLFile     Role = "sql-file"
	RoleDiff        Role = "diff"
	RoleTask        Role = "task"
	RolePackage     Role = "package"
	RoleRegistry    Role = "registry"
	RoleBranch      Role = "branch"
	RoleRefspec     Role = "refspec"
	RoleRemote      Role = "remote"
	RoleContext     Role = "context"
	RoleNamespace   Role = "namespace"
	RoleProfile     Role = "profile"

	// These are for PowerShell.
	RoleBlock      Role = "block"
	RoleChild      Role = "child"
	RoleSibling    Role = "sibling"
	RolePowerShell Role = "powershell"
	RoleEncoded    Role = "encoded"

	// RoleUnknown is given to words that no entry explains. Authors cannot write it.
	RoleUnknown Role = ""
	// RoleScriptArgument is given to the words after a script. Authors cannot write it.
	RoleScriptArgument Role = "script-argument"
)

var authoredRoles = []Role{
	RoleText, RoleName, RoleStat, RoleRead, RoleWrite, RoleDelete, RoleEdit, RoleMove, RoleDestination,
	RoleDirectory, RoleSuffix, RoleRun, RoleRevision, RoleMaybePath, RoleData, RoleFilter, RoleURL, RoleHost, RoleMethod,
	RoleLocation, RoleVariable, RoleAssignment, RoleCommand, RoleBatch, RolePlaceholder, RoleSeparator, RoleDelimiter,
	RoleScript, RoleShell, RoleRest, RoleCode, RoleSource, RoleSed, RoleAwk, RoleJq, RoleTask, RolePackage,
	RoleRegistry, RoleBranch, RoleRefspec, RoleRemote, RoleContext, RoleNamespace, RoleProfile, RoleSQL, RoleSQLFile, RoleTrailing, RoleDiff,
	RoleBlock, RoleChild, RoleSibling, RolePowerShell, RoleEncoded,
}

func (r Role) base() Role     { return Role(strings.TrimSuffix(string(r), "...")) }
func (r Role) variadic() bool { return r != r.base() }

// isCode reports a role whose word is never approved, whatever it holds.
func (r Role) isCode() bool { return r.base() == RoleCode || r.base() == RoleSource }

// takesTail reports whether the role takes every word from its first on, flags included.
func (r Role) takesTail() bool {
	return slices.Contains([]Role{RoleCommand, RoleBatch, RoleShell, RoleRest, RoleScript, RolePowerShell}, r.base())
}
