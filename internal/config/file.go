// Package config finds regate's configuration files and layers them.
//
// File is the one definition of the format: decoding, the messages of
// `regate validate` and the JSON Schema all come from its fields and tags.
// Load takes from each file only the keys that its layer may set, and notes
// the rest. Package match states which entries and patterns meet which segments;
// what follows from that is judged in policies/regate/configured.
package config

import (
	"strings"

	"regate/internal/document"
)

// Version is the newest format of a configuration file that this regate reads.
const Version = 1

// Presets are the values of "preset".
var Presets = []string{"read-only", "develop", "ship", "none"}

// File is the content of one configuration file.
type File struct {
	Version              int                `json:"version" about:"The format of this file."`
	Enabled              bool               `json:"enabled" about:"With false, regate gives no answer."`
	Preset               string             `json:"preset" enum:"read-only,develop,ship,none" about:"What the built-in policy approves."`
	Grants               []string           `json:"grants" enum:"git,clean,install,run,push" about:"Kinds of work to approve on top of the preset. The preset ship has all five."`
	ProtectedBranches    []string           `json:"protected_branches" format:"branch" about:"Branches that the grant push leaves out, besides the default branch, main and master; * matches any text."`
	AllowedHosts         []string           `json:"allowed_hosts" format:"host" about:"Hosts that may be read, by GET or over ssh. A leading *. matches every subdomain; another * matches within a name."`
	Commands             []Entry            `json:"commands" about:"Commands to approve, ask about or deny."`
	AllowedDirectories   []string           `json:"allowed_directories" about:"Directories that count like the project. Relative to this file, or starting with ~; * matches within a name."`
	Outside              string             `json:"outside" enum:"withhold,ask" about:"Whether reading outside the project, and editing another repository, only withholds approval or asks."`
	SafePatterns         []string           `json:"safe_patterns" format:"regex" about:"A pattern that matches at the start of a segment approves it."`
	WithholdPatterns     []string           `json:"withhold_patterns" format:"regex" about:"A pattern that matches anywhere in a command withholds every approval."`
	StrictShell          bool               `json:"strict_shell" about:"Ask about every expansion, substitution, subshell, heredoc and background job."`
	DisableRules         []string           `json:"disable_rules" about:"Built-in rules to switch off."`
	Answers              []document.Verdict `json:"answers" enum:"allow,ask,deny" about:"The answers that the hook may give."`
	DisableInsideSandbox bool               `json:"disable_inside_sandbox" about:"Give no answer for a command that the agent's sandbox confines."`
	ProjectConfig        string             `json:"project_config" enum:"ignore,tighten,trust" about:"What projects' files may do before regate trust."`
	IgnoreLocalConfigs   bool               `json:"ignore_local_configs" about:"The same as project_config: ignore."`
	Log                  Log                `json:"log" about:"The decision log."`
	Upload               Upload             `json:"upload" about:"Send the decision log and the status to a server. Never from a project."`
	LLM                  LLM                `json:"llm" about:"Ask a model about commands that the catalog lacks. Never from a project."`
	Bundles              []Bundle           `json:"bundles" about:"Policy bundles of this layer."`
	OnError              document.Verdict   `json:"on_error" enum:"ask,deny" about:"The answer when regate fails."`
	AllowOnce            bool               `json:"allow_once" about:"With false, regate allow --once lets nothing through."`
	Labels               map[string]string  `json:"labels" about:"Managed file only: what policies see as input.labels."`
	ManagedApprovalsOnly bool               `json:"managed_approvals_only" about:"Managed file only: users and projects may object, but not approve."`
}

// Entry is one item of "commands".
type Entry struct {
	Command       string   `json:"command" format:"words" about:"The words that the command starts with."`
	Exact         bool     `json:"exact,omitempty" about:"Match only these words, with nothing after them."`
	Lift          string   `json:"lift,omitempty" about:"A built-in rule that should not ask about these words."`
	FlagsWithArgs []string `json:"flags_with_args,omitempty" about:"Flags whose next word is their value."`
	Allow         *Allow   `json:"allow,omitempty"`
	Ask           *Rule    `json:"ask,omitempty"`
	Deny          *Rule    `json:"deny,omitempty"`
}

// Subcommand is one item of "subcommands".
type Subcommand struct {
	Subcommand string `json:"subcommand" format:"words" about:"The subcommand's words."`
	Allow      *Allow `json:"allow,omitempty"`
	Ask        *Rule  `json:"ask,omitempty"`
	Deny       *Rule  `json:"deny,omitempty"`
}

// Allow narrows or widens what an entry approves.
type Allow struct {
	Subcommands      []Subcommand `json:"subcommands" about:"Approve only these. An empty list approves nothing."`
	AnyPath          *AnyPath     `json:"any_path,omitempty" about:"Let all arguments, or one operand, name any path."`
	FlagsWithAnyPath []string     `json:"flags_with_any_path,omitempty" about:"Flags whose values may name any path."`
}

// AnyPath says which arguments are not confined to the project.
type AnyPath struct {
	All      bool `json:"all,omitempty" format:"shorthand"`
	Position int  `json:"position,omitempty" format:"required" about:"The operand's number, from 1."`
}

// Rule is an entry's "ask" or "deny". With neither flags nor a regex it always fires.
type Rule struct {
	Flags    []string `json:"flags,omitempty" about:"Fire if any of these flags is given, in any spelling."`
	ArgRegex string   `json:"arg_regex,omitempty" format:"regex" about:"Fire if this matches whole words among the arguments."`
	Message  string   `json:"message,omitempty" about:"What to tell the agent or the user."`
}

// Key identifies the entry that a nearer file replaces.
func (e Entry) Key() string { return strings.Join(strings.Fields(e.Command), " ") }

// Approves reports whether the entry approves any command at all, or lifts an objection.
func (e Entry) Approves() bool {
	return e.Lift != "" || approves(e.Allow, e.Ask, e.Deny)
}

func approves(allow *Allow, ask, deny *Rule) bool {
	if ask.alwaysFires() || deny.alwaysFires() {
		return false
	}
	if allow == nil || allow.Subcommands == nil {
		return true
	}
	for _, sub := range allow.Subcommands {
		if approves(sub.Allow, sub.Ask, sub.Deny) {
			return true
		}
	}
	return false
}

func (r *Rule) alwaysFires() bool { return r != nil && len(r.Flags) == 0 && r.ArgRegex == "" }
