// Package once stands in for a prompt where an agent cannot show one.
//
// The hook denies the call, and files it under an id. The user reads it with `regate allow --once ID`, and the
// same call then passes once. Each request is a file, ID.json. Using it makes a second file that only one process can make.
package once

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

const (
	// Version is the format of a request's file.
	Version = 1
	// Waits is how long a request can be allowed, and Lasts how long the call may come after that.
	Waits = time.Hour
	Lasts = 5 * time.Minute

	idLength = 12
)

// Call is all that must be the same for a call to count as the one that the user saw.
type Call struct {
	Agent string `json:"agent"`
	// Tool is the agent's own name for it, and Input the command, or else the tool's whole input.
	Tool    string `json:"tool"`
	Input   string `json:"input"`
	Project string `json:"project"`
	Dir     string `json:"dir"`
	// Reason is what regate objected to. With another branch or cluster, the same words are another call.
	Reason string `json:"reason"`
	// Parent is set for a call that an allowed one goes on to make, and names that one.
	Parent string `json:"parent,omitempty"`
}

// Request is a call that waits for the user, or that the user has allowed.
type Request struct {
	Version int       `json:"version"`
	Call    Call      `json:"call"`
	Asked   time.Time `json:"asked"`
	Allowed time.Time `json:"allowed,omitzero"`
	// Since is the time, as process.Process gives it, from which the agent may have started a process.
	Since int64 `json:"since"`
}

// Store is the directory of requests.
type Store struct {
	Dir string
	Now time.Time
}

// In returns the store in regate's state directory.
func In(state string) Store { return Store{filepath.Join(state, "once"), time.Now()} }

// ID returns the name under which a call is filed.
func (c Call) ID() string {
	text, _ := json.Marshal(c)
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])[:idLength]
}

func (s Store) path(id string) string { return filepath.Join(s.Dir, id+".json") }

// within is false for a time in the future, so that setting the clock back extends nothing.
func (s Store) within(start time.Time, span time.Duration) bool {
	return s.Now.Sub(start) < span && start.Sub(s.Now) < time.Minute
}

// Ask files a call, unless it is filed already, and returns its id.
func (s Store) Ask(call Call, since int64) (string, error) {
	s.prune()
	if r, err := s.Find(call.ID()); err == nil && r.Call == call {
		return call.ID(), nil
	}
	return call.ID(), s.write(Request{Version: Version, Call: call, Asked: s.Now, Since: since})
}

// Find returns the request with an id.
func (s Store) Find(id string) (r Request, err error) {
	if len(id) != idLength || strings.Trim(id, "0123456789abcdef") != "" {
		return r, hint.Wrap(fmt.Errorf("%q is not an id", id), "an id has %d letters and digits, and stands in the message that the agent got", idLength)
	}
	unknown := hint.Wrap(fmt.Errorf("no call is waiting under the id %s", id), "a request is kept for an hour; have the agent try again")
	content, err := fileio.ReadSmall(s.path(id), 8*limit.Payload)
	switch {
	case fileio.IsAbsent(err):
		return r, unknown
	case err != nil:
		return r, err
	case json.Unmarshal(content, &r) == nil && r.Version > Version:
		return r, fmt.Errorf("%s was written by a later regate", s.path(id))
	case r.Version < 1 || r.Call.ID() != id:
		return r, hint.Wrap(fmt.Errorf("%s is damaged", s.path(id)), "have the agent try again")
	case !s.within(r.Asked, Waits) && !s.within(r.Allowed, Lasts):
		return r, unknown
	}
	return r, nil
}

// Allow lets the request's call through once. Allowing it again before it has come does not make that twice.
func (s Store) Allow(r Request) error {
	r.Version, r.Allowed = Version, s.Now
	return s.write(r)
}

// Use reports whether the user has allowed a call, and uses that up. An agent runs each registration of the hook
// on each call, so each scope gets one use. However many processes try at once, only one of a scope succeeds.
func (s Store) Use(call Call, scope string) bool {
	r, err := s.Find(call.ID())
	if err != nil || r.Call != call || !s.within(r.Allowed, Lasts) {
		return false
	}
	used := filepath.Join(s.Dir, fmt.Sprintf("%s.%d.%x.used", call.ID(), r.Allowed.UnixNano(), scope))
	file, err := os.OpenFile(used, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return err == nil && file.Close() == nil
}

// Extend allows a call that an allowed one will make.
func (s Store) Extend(call, from Call) error {
	parent, err := s.Find(from.ID())
	if err != nil {
		return err
	}
	// The time of the grant names the file that marks a use, so two hooks that both get here make one grant.
	return s.write(Request{Version: Version, Call: call, Asked: parent.Asked, Allowed: parent.Allowed})
}

func (s Store) write(r Request) error {
	content, err := json.Marshal(r)
	if err = errors.Join(err, fileio.MakeDir(s.Dir, 0o700)); err != nil {
		return err
	}
	return fileio.Replace(s.path(r.Call.ID()), append(content, '\n'), 0o600)
}

// prune removes what has run out, since a request may hold a secret.
func (s Store) prune() {
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && s.Now.Sub(info.ModTime()) > Waits+Lasts {
			_ = os.Remove(filepath.Join(s.Dir, entry.Name()))
		}
	}
}
