package replay

import (
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/gate"
)

// Figure is a set of the counts to which a call adds. Every number in a report is the count of one of them.
type Figure uint32

// The figures, in the order of FigureNames.
const (
	// Commands are shell commands; Other are the calls of the file tools, WebFetch and MCP tools.
	Commands Figure = 1 << iota
	Other
	// Allow to Deny are the hook's answers to commands.
	Allow
	None
	Ask
	Deny
	// Prompts are the commands that a person was asked about. Each is Saved, Left, or Declined: now approved, though the person said no.
	Prompts
	Saved
	Left
	Declined
	// Unrecorded are the commands of which the history does not say whether the agent alone prompts. Each is PossiblySaved or PossiblyLeft.
	Unrecorded
	PossiblySaved
	PossiblyLeft
	// Added ran unprompted and are now asked about. Blocked were not turned down, and are now denied. These three count calls of any tool.
	Added
	PossiblyAdded
	Blocked
)

// FigureNames returns the figures' names, that of the lowest bit first.
func FigureNames() []string {
	return strings.Fields("commands other allow none ask deny prompts saved left declined " +
		"unrecorded possibly-saved possibly-left added possibly-added blocked")
}

// FigureNamed returns 0 if no figure has the name.
func FigureNamed(name string) Figure {
	if i := slices.Index(FigureNames(), name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Has reports whether any of the others is in the set.
func (f Figure) Has(others Figure) bool { return f&others != 0 }

// count returns 1 if any of the others is in the set, and otherwise 0.
func (f Figure) count(others Figure) int {
	if f.Has(others) {
		return 1
	}
	return 0
}

// unattended reports a mode in which the agent asks nobody of its own accord.
func unattended(mode string) bool {
	return mode == "bypassPermissions" || mode == "dontAsk" || mode == "auto"
}

func (p past) figures(g *gate.Gate, result *gate.Result) Figure {
	answer, met, attended := result.Answer, p.Met, !unattended(p.Call.PermissionMode)
	if met == document.None && !attended {
		met = document.Allow
	}
	var f Figure
	switch {
	case answer == document.Ask && met == document.Allow:
		f = Added
	case answer == document.Ask && met == document.None:
		f = PossiblyAdded
	case answer == document.Deny && met != document.Deny && !p.Declined:
		f = Blocked
	}
	if p.Call.Shell == "" {
		return f | Other
	}
	f |= Commands | FigureNamed(string(answer))

	unrecorded := met == document.None || p.ByHook && attended
	if met != document.Ask && !unrecorded {
		return f
	}
	spared := answer == document.Allow && p.agent.SparesPrompt(g.Machine(), result.Input, result.ByPreset())
	switch {
	case unrecorded && spared:
		return f | Unrecorded | PossiblySaved
	case unrecorded:
		return f | Unrecorded | PossiblyLeft
	case !spared:
		return f | Prompts | Left
	case p.Declined:
		return f | Prompts | Declined
	}
	return f | Prompts | Saved
}
