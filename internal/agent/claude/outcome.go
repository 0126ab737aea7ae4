package claude

import "regate/internal/document"

// Outcome follows the client's table of modes and answers.
func (Code) Outcome(call document.Call, answer document.Verdict, spares bool) string {
	switch {
	case answer == document.Deny:
		return "it does not run, and the agent is told why"
	case answer == document.Ask:
		return "Claude Code prompts, with the reason above"
	case answer == document.Allow && call.PermissionMode == "plan" && spares:
		return "in plan mode Claude Code decides first, and regate answers its prompt if one comes"
	case answer == document.Allow && spares:
		return "it runs without a prompt"
	case answer == document.Allow:
		return "Claude Code does not heed an approval here; " + leftToTheClient(call.PermissionMode)
	}
	return "regate says nothing, and Claude Code's own rules decide; " + leftToTheClient(call.PermissionMode)
}

func leftToTheClient(mode string) string {
	switch mode {
	case "auto":
		return "in auto mode its classifier may run it, with nobody asked"
	case "plan":
		return "in plan mode its classifier judges it, or it prompts"
	case "dontAsk":
		return "in dontAsk mode it refuses what they do not allow"
	case "bypassPermissions":
		return "in bypassPermissions mode it runs unless they stop it"
	}
	return "it prompts for what they do not allow"
}
