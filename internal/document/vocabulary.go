package document

// Access is what is done to a path.
type Access string

// The kinds of access.
const (
	Stat   Access = "stat"
	Read   Access = "read"
	Write  Access = "write"
	Delete Access = "delete"
)

// Changes reports whether the access alters the disk.
func (a Access) Changes() bool { return a == Write || a == Delete }

// Scope is where a path lies.
type Scope string

// The scopes, in the order in which they are tried.
const (
	ScopeRemote  Scope = "remote"
	ScopeDevice  Scope = "device"
	ScopeProject Scope = "project"
	ScopeAllowed Scope = "allowed"
	ScopeTemp    Scope = "temp"
	ScopeOutside Scope = "outside"
)

// Place is what a location beyond the project's own directory belongs to.
type Place string

// The places, in the order in which they are tried.
const (
	// PlaceRepository is the rest of the session's repository, with its linked worktrees.
	PlaceRepository Place = "repository"
	// PlaceGranted is a directory that the user's settings in the agent add to the project.
	PlaceGranted Place = "granted"
	// PlaceAgent is the agent's own folder for the project.
	PlaceAgent Place = "agent"
	// PlaceSession is a directory that the agent's transcript says was added for this session. It is given only for a change.
	PlaceSession Place = "session"
	// PlaceOtherRepository is any other work tree, or one that the command makes.
	PlaceOtherRepository Place = "other-repository"
)

// Places lists every place.
var Places = []Place{PlaceRepository, PlaceGranted, PlaceAgent, PlaceSession, PlaceOtherRepository}

// Effect is a consequence of running a program.
type Effect string

// The effects.
const (
	EffectWrite          Effect = "write"
	EffectDelete         Effect = "delete"
	EffectRunProjectCode Effect = "run-project-code"
	EffectRunCode        Effect = "run-code"
	EffectRemoteRead     Effect = "remote-read"
	EffectRemoteWrite    Effect = "remote-write"
	EffectInstall        Effect = "install"
	EffectSystem         Effect = "system"
	EffectPrivilege      Effect = "privilege"
	EffectSecret         Effect = "secret"
	EffectIrreversible   Effect = "irreversible"
)

// Effects lists every effect, in the order in which a segment lists its own.
var Effects = []Effect{
	EffectWrite, EffectDelete, EffectRunProjectCode, EffectRunCode, EffectRemoteRead, EffectRemoteWrite,
	EffectInstall, EffectSystem, EffectPrivilege, EffectSecret, EffectIrreversible,
}

// Tags lists the tags that a catalog entry may give.
var Tags = []string{
	"build", "test", "lint", "format", "task", "runner", "files", "record", "scratch", "copies-input",
	"links", "skips-hooks", "wipes-disk", "changes-policy", "keeps-content", "makes-directories",
	"makes-worktree", "shows-no-content", "keeps-tree", "usual-tool",
	"undoable", "declared", "launch", "request", "proposal", "remote-shell", "activates",
}

// UnknownKind says why something is not known.
type UnknownKind string

// The kinds of unknown.
const (
	// Uncatalogued is a program, subcommand, flag or variable that the catalog lacks.
	Uncatalogued UnknownKind = "uncatalogued"
	// Unresolved is a value or syntax that could change the effect.
	Unresolved UnknownKind = "unresolved"
	// HiddenCode is a way to make a program run code that no segment shows.
	HiddenCode UnknownKind = "hidden-code"
	// Unparsed is text that is not valid in its shell.
	Unparsed UnknownKind = "unparsed"
)

// The syntax named in Input.Features.
const (
	FeatureArithmetic          = "arithmetic"
	FeatureAssignment          = "assignment"
	FeatureBackground          = "background"
	FeatureBrace               = "brace"
	FeatureConditional         = "conditional"
	FeatureExpansion           = "expansion"
	FeatureFunction            = "function"
	FeatureGlob                = "glob"
	FeatureHeredoc             = "heredoc"
	FeatureLoop                = "loop"
	FeaturePipeline            = "pipeline"
	FeatureProcessSubstitution = "process-substitution"
	FeatureRedirect            = "redirect"
	FeatureSubshell            = "subshell"
	FeatureSubstitution        = "substitution"
)
