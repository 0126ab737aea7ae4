package replay

import (
	"context"
	"fmt"
	"slices"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/audit/credential"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
)

// Trial is a configuration to try on a history.
type Trial struct {
	Gate *gate.Gate
	// Preset, unless empty, takes the place of the configured one.
	Preset string
}

// Judged is a past call with what each trial makes of it.
type Judged struct {
	agent.Use
	Outcomes []Outcome
}

// Outcome is what one configuration makes of a past call.
type Outcome struct {
	*gate.Result
	// Gate is that of the call's project.
	Gate    *gate.Gate
	Figures Figure
	call    document.Call
}

// Replay judges each call by each trial, and hands the calls to tally in the order of the history.
func (h *History) Replay(ctx context.Context, trials []Trial, tally func(Judged)) (Skipped, error) {
	ladder := Ladder()
	return run(ctx, h, func(p past) Judged {
		j := Judged{p.Use, make([]Outcome, len(trials))}
		for i, t := range trials {
			// What a preset approves, a wider one approves too.
			if last := max(i-1, 0); trials[last].Gate == t.Gate && trials[last].Preset != "" &&
				slices.Index(ladder, trials[last].Preset) < slices.Index(ladder, t.Preset) &&
				j.Outcomes[last].Answer == document.Allow && j.Outcomes[last].ByPreset() {
				j.Outcomes[i] = j.Outcomes[last]
			} else {
				j.Outcomes[i] = p.under(t.Gate, PresetKeys(t.Preset))
			}
		}
		return j
	}, tally)
}

// Ladder returns the presets that approve something, the narrowest first.
func Ladder() []string {
	return slices.DeleteFunc(slices.Clone(config.Presets), func(preset string) bool { return preset == "none" })
}

// PresetKeys returns what gate.With takes to try a preset, or "" for no preset.
func PresetKeys(preset string) string {
	if preset == "" {
		return ""
	}
	return fmt.Sprintf(`{"preset": %q}`, preset)
}

// FixesPreset reports whether the managed file leaves the user no preset that approves to choose from.
func FixesPreset(c *config.Config) bool {
	return c.Locks("preset") || c.Managed != nil && c.Managed.ManagedApprovalsOnly
}

// AboutPreset says in a few words what a preset approves beyond the one before it.
func AboutPreset(preset string) string {
	switch preset {
	case "read-only":
		return "reading, searching, and queries"
	case "develop":
		return "also builds, tests, edits and commits"
	case "ship":
		return "also branches, installs, runs and pushes"
	}
	return "nothing"
}

// Cause returns what stood in the way of a call, or why its approval spares no prompt.
func (o Outcome) Cause() (subject, why string) {
	if o.Answer == document.Allow {
		return "(approved)", "the agent prompts all the same"
	}
	return o.Result.Cause()
}

// Masked returns the call as the log would have it, and what masks any other text about that call.
func (o Outcome) Masked() (call string, mask func(string) string) {
	var masker credential.Masker
	call = masker.MaskCommand(audit.InputOf(o.call, "").Subject(), o.Input.Segments)
	return call, func(text string) string { return masker.Mask(masker.MaskQuoted(text)) }
}

// Shown returns the call as a report may print it: masked, and of bounded length.
func (o Outcome) Shown() string {
	call, _ := o.Masked()
	return display.Shorten(call, 300)
}
