package upload

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/rogpeppe/go-internal/robustio"

	"regate/internal/audit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

const stateVersion = 1

// State is what has been sent, and how the last upload went.
type State struct {
	Version int          `json:"version"`
	Cursor  audit.Cursor `json:"cursor"`
	// Sent and Dropped count lines since the first upload.
	Sent    int     `json:"sent"`
	Dropped Dropped `json:"dropped"`

	// Attempted is when the last upload began, Settings a digest of what it used, and Next when another is due.
	Attempted time.Time `json:"attempted,omitzero"`
	Settings  string    `json:"settings,omitempty"`
	Next      time.Time `json:"next,omitzero"`
	// Succeeded is when all had last been sent, and Reported when the status was.
	Succeeded time.Time `json:"succeeded,omitzero"`
	Reported  time.Time `json:"reported,omitzero"`
	// Failures counts the uploads since the last good one, and Error is why the last one failed.
	Failures int    `json:"failures,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Dropped counts the lines that will never be sent, by cause.
type Dropped struct {
	// Rotated were deleted before they could be sent.
	Rotated int `json:"rotated"`
	// Damaged are no decisions, such as the torn line that a full disk leaves.
	Damaged int `json:"damaged"`
	// Refused were turned down by a server that took others.
	Refused int `json:"refused"`
}

// Total is the sum over all causes.
func (d Dropped) Total() int { return d.Rotated + d.Damaged + d.Refused }

func (d Dropped) String() string {
	return fmt.Sprintf("%d dropped in all: %d deleted by rotation, %d damaged, %d refused by the server", d.Total(), d.Rotated, d.Damaged, d.Refused)
}

func (u *Uploader) path(name string) string { return filepath.Join(u.Log.UploadDir(), name) }

// State starts afresh if the file is damaged: to send a decision twice is better than to lose it.
func (u *Uploader) State() (State, error) {
	var state State
	text, err := robustio.ReadFile(u.path("state.json"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return state, err
	}
	err = json.Unmarshal(text, &state)
	if state.Version > stateVersion {
		return state, hint.Wrap(fmt.Errorf("%s has format %d, and this regate reads up to %d", u.path("state.json"), state.Version, stateVersion), "upgrade regate")
	}
	if err != nil || state.Cursor == nil {
		state = State{Version: stateVersion, Cursor: audit.Cursor{}}
	}
	return state, nil
}

func (u *Uploader) save(state State) error {
	text, err := json.Marshal(state)
	if err != nil {
		return err
	}
	return fileio.Replace(u.path("state.json"), append(text, '\n'), 0o600)
}

func (u *Uploader) digest() string {
	o := u.Options
	return strconv.FormatUint(xxhash.Sum64String(o.URL+"\n"+o.Format+"\n"+o.TokenFile+"\n"+o.CAFile+"\n"+o.Proxy), 16)
}

const (
	// interval is the mean time between uploads. After a failure it doubles, up to longestPause.
	interval     = time.Minute
	longestPause = 15 * time.Minute
	// longestRetryAfter keeps one wrong header from silencing a machine for good.
	longestRetryAfter = 24 * time.Hour
)

// pause is random, so that machines which an outage has brought into step drift apart again. It is never less than the server asked for.
func pause(failures int, retryAfter time.Duration) time.Duration {
	mean := min(interval<<min(max(failures-1, 0), 10), longestPause)
	return min(retryAfter, longestRetryAfter) + mean/2 + rand.N(mean)
}

// wait is how long it is until an upload is due. One is due at once if the settings have changed, or the clock was set back.
func (u *Uploader) wait(state State) time.Duration {
	if state.Settings != u.digest() || time.Now().Before(state.Attempted) {
		return 0
	}
	return time.Until(state.Next)
}
