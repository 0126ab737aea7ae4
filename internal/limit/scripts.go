package limit

// Bounds on reading the scripts and the inline code that a command runs. Past one, reading stops, and that is no Error.
const (
	// IndirectSteps and IndirectSegments bound what is read for one command, and AllIndirectSteps and AllIndirectSegments for the call.
	IndirectSteps       = 200_000
	IndirectSegments    = 600
	AllIndirectSteps    = 400_000
	AllIndirectSegments = 1_000
	// ScriptDepth counts scripts and tasks that start one another.
	ScriptDepth = 8
	// ScriptFileBytes is how much of a shell script or of inline code is read.
	ScriptFileBytes = 256 << 10
	// TaskFileBytes is the same for a package.json, a Makefile or a justfile.
	TaskFileBytes = 1 << 20
	// TaskVariables counts the variables that a Makefile or a justfile exports.
	TaskVariables = 32
	// DecidedPasses counts the passes of a script's `while` loop that are followed one by one.
	DecidedPasses = 32
	// EmptiedVariables counts those in one word that are taken to be empty.
	EmptiedVariables = 8
	// Workspaces counts the packages of a workspace.
	Workspaces = 200
)
