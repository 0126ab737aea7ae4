package agent

import (
	"strings"

	"regate/internal/document"
)

// Grants is what the user has told an agent to permit and to stop. It is read for every call, so
// whatever takes more than a glance at the settings is a function. Any of them may be nil.
type Grants struct {
	Sandbox func() Sandbox
	// Directories returns those that the settings add to the project, and Own those that the agent keeps for it.
	Directories, Own func() []string
	// Added returns the directories added for this session. They approve nothing, so the agent's word for them is enough.
	Added func() []string
	// Preludes returns the scripts that the agent runs before each command of a session, and whose variables the hook does not get.
	Preludes func(session string) []string

	// Limits are the rules that deny or ask. One that the agent may not heed belongs here too: it only withholds approval.
	Limits []Limit
	// Allowing returns a rule by which the agent would certainly run a segment unprompted, if that stood alone.
	Allowing func(*document.Input, *document.Segment) (Rule, bool)
}

// Rule is one of the user's rules in an agent.
type Rule struct {
	Verdict document.Verdict
	// Text is the rule as its File has it. It is empty for a file that cannot be read, and may hold any rule. File is empty for a rule that is built in.
	Text, File string
}

// Limit is a rule with what it covers: commands, paths or hosts. Their other spellings are the gate's concern.
type Limit struct {
	Rule
	// Shell, if set, confines the rule to the calls made in it.
	Shell document.Shell

	// Line reports whether the rule covers a command's text.
	Line func(string) bool
	// Words are those of a covered command, in which * stands for any text. With Open, it may have more.
	Words []string
	Open  bool

	// Path reports whether the rule covers an absolute path, and whether it may cover something below that.
	Path func(abs string) (covers, below bool)
	// OnlyChanges is set if the rule lets its paths be read.
	OnlyChanges bool

	Host func(string) bool
}

// Matches reports whether a text matches a pattern in which * stands for any text, and nothing else is special.
func Matches(pattern, text string) bool {
	first, rest, wild := strings.Cut(pattern, "*")
	text, ok := strings.CutPrefix(text, first)
	for ok && wild {
		var part string
		if part, rest, wild = strings.Cut(rest, "*"); !wild {
			return strings.HasSuffix(text, part)
		}
		_, text, ok = strings.Cut(text, part)
	}
	return ok && text == ""
}
