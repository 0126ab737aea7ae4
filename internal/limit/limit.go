// Package limit holds every bound on judging one call.
//
// Bounds count work, such as steps, entries and bytes, so that a verdict is the
// same on a busy machine as on an idle one. Only Deadline is a time. It is for
// what cannot be counted: a disk that hangs, or a compile.
package limit

import "time"

const (
	// Deadline is how long a call may take. It is many times what the other bounds allow on an idle machine.
	Deadline = 7 * time.Second
	// Grace is what each step still gets once the Deadline has passed, so that a stuck step or a paused process loses no denial.
	Grace = time.Second
)

// Bounds on what is read.
const (
	// Payload is the size in bytes of an agent's request.
	Payload = 32 << 20
	// SettingsFile is the size in bytes of a configuration or settings file.
	SettingsFile = 1 << 20
	// AgentState is the size in bytes of the file in which an agent records which projects are trusted.
	AgentState = 32 << 20
	// SearchedDirectories is how many are searched for a file that an agent would look for. Gemini stops at 50, but skips what git ignores.
	SearchedDirectories = 500
	// TranscriptBytes is how much of a session's transcript is searched for the directories added to it.
	TranscriptBytes = 256 << 20
)

// Bounds on one layer's policy.
const (
	// PolicySteps counts calls of rules and functions, and rounds of loops.
	PolicySteps = 10_000_000
	// PolicyDepth is the nesting of blocks and of values. Go cannot recover from a stack overflow.
	PolicyDepth = 10_000
	// PolicyMemory is how many bytes the process may grow by.
	PolicyMemory = 512 << 20
	// PolicyAllocation is how many bytes one built-in function may ask for. A request that the system refuses ends the process.
	PolicyAllocation = 1 << 30
)

// Bounds on matching one layer's configuration against a command.
const (
	// Comparisons counts each entry or pattern with each segment.
	Comparisons = 5_000_000
	// Matches counts the entries, rules and flags that meet a segment.
	Matches = 20_000
)

// Bounds on trying the user's rules in an agent on a command. Past one, approval is withheld.
const (
	// RuleComparisons counts each rule with each spelling or path.
	RuleComparisons = 500_000
	// RuleEntries counts the directory entries that are searched for a file which a rule covers.
	RuleEntries = 10_000
)

// Bounds on a session's memory. A mark past one is a failure, so that a flood of marks neither drops nor pushes out another.
const (
	// Marks is how many one layer keeps, and MarkBytes the length of each.
	Marks     = 256
	MarkBytes = 256
	// MarksFile is the size in bytes of a session's file.
	MarksFile = 4 << 20
	// MarkLife is how long a mark lasts after it was last given.
	MarkLife = 7 * 24 * time.Hour
)
