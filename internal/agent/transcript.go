package agent

import (
	"errors"
	"time"

	"github.com/tidwall/gjson"

	"regate/internal/document"
)

// Transcript turns the rows of one file into uses.
type Transcript interface {
	// Row reads one row, and returns the calls whose outcome is now known.
	Row(line []byte) ([]Use, error)
	// Rest returns the calls that got no result.
	Rest() []Use
}

// Use is one call that a transcript records.
type Use struct {
	// ID is the same in each copy of the call that a resumed session makes.
	ID string
	// HookID is the id that the hook was given for the call. It is empty unless the call surely got as far as the hooks.
	HookID  string
	Call    document.Call
	Project string
	// Session is the id of the session that made the call, if that is recorded.
	Session string
	Time    time.Time
	// Met is Ask if a person was prompted, Allow or Deny if it was settled
	// without one, and None if the transcript does not say.
	Met document.Verdict
	// Declined is set if the person said no.
	Declined bool
	// ByHook is set if a hook approved the call, which hides whether the agent alone would have prompted.
	ByHook bool
}

// ErrNoRow is the error for a line that is no row of a transcript.
var ErrNoRow = errors.New("not a row of a transcript")

// Row parses a line of a transcript.
func Row(line []byte) (gjson.Result, error) {
	if row := gjson.ParseBytes(line); row.IsObject() && gjson.ValidBytes(line) {
		return row, nil
	}
	return gjson.Result{}, ErrNoRow
}
