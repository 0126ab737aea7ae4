package bundle

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"regate/internal/bundle/archive"
	"regate/internal/config"
	"regate/internal/plumbing/fileio"

	"github.com/rogpeppe/go-internal/robustio"
)

// Store keeps pulled bundles, each in a directory named for it:
//
//	state.json   which copy is in force, and how the last pull went
//	<digest>/    a copy: the archive as it was verified, and its compiled form
//	lock         held while a pull runs
type Store struct {
	Dir string
	// Managed marks the administrator's store, which all users read and none may be able to write.
	Managed bool
}

// StoreOf returns the store in which a bundle's layer keeps it.
func StoreOf(places config.Places, e config.Bundle) Store {
	if e.Layer == config.Managed {
		return Store{Dir: filepath.Join(places.ManagedState, "bundles"), Managed: true}
	}
	return Store{Dir: filepath.Join(places.State, "bundles")}
}

const stateVersion = 1

// State is what the store knows of one bundle.
type State struct {
	Version int `json:"version"`
	// Current is nil until a pull has succeeded.
	Current *Copy `json:"current,omitempty"`
	// Attempted is when the last pull began, and Settings a digest of the entry it used.
	Attempted time.Time `json:"attempted,omitzero"`
	Settings  string    `json:"settings,omitempty"`
	// Failures counts the pulls since the last good one, and Error is why the last one failed.
	Failures int    `json:"failures,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Copy describes a bundle that was verified and compiled.
type Copy struct {
	Revision string `json:"revision"`
	Serial   *int64 `json:"serial,omitempty"`
	// Signer is the fingerprint of the key that signed it, and Key where that key was given.
	Signer string `json:"signer,omitempty"`
	Key    string `json:"key,omitempty"`
	Scope  string `json:"scope,omitempty"`
	// Origin is a digest of its URL, which may hold a credential.
	Origin string `json:"origin"`
	ETag   string `json:"etag,omitempty"`
	// Digest is the SHA-256 of the archive.
	Digest string `json:"digest"`
	// Checked is when its source last gave or confirmed it.
	Checked time.Time `json:"checked"`
}

// errNewer marks a state that this version must neither read nor replace.
var errNewer = errors.New("it was written by a newer regate; upgrade this one")

func (s Store) path(e config.Bundle, names ...string) string {
	return filepath.Join(s.Dir, e.Name, filepath.Join(names...))
}

// State returns the zero State for a bundle that was never pulled.
func (s Store) State(e config.Bundle) (State, error) {
	if !config.IsBundleName(e.Name) {
		return State{}, fmt.Errorf("%q is no name for a bundle", e.Name)
	}
	path := s.path(e, "state.json")
	text, err := robustio.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return State{}, nil
	} else if err != nil {
		return State{}, err
	}
	if err := s.protect(path); err != nil {
		return State{}, err
	}
	var state State
	err = json.Unmarshal(text, &state)
	switch c := state.Current; {
	case state.Version > stateVersion:
		return State{}, fmt.Errorf("%s has version %d: %w", path, state.Version, errNewer)
	case err != nil, state.Version < 1, c != nil && !config.IsBundleName(c.Digest):
		return State{}, fmt.Errorf("%s is damaged; %s", path, s.hint())
	}
	return state, nil
}

func (s Store) protect(path string) error {
	if !s.Managed {
		return nil
	}
	return Protected(path)
}

func (s Store) hint() string {
	if s.Managed {
		return "an administrator must run: regate bundle pull --managed"
	}
	return "run: regate bundle pull"
}

func (s Store) save(e config.Bundle, state State) error {
	state.Version = stateVersion
	text, err := json.MarshalIndent(state, "", "  ")
	if err != nil {
		return err
	}
	return s.put(e, "state.json", append(text, '\n'))
}

func (s Store) put(e config.Bundle, name string, data []byte) error {
	mode := fs.FileMode(0o600)
	if s.Managed {
		mode = 0o644
	}
	return fileio.Replace(s.path(e, name), data, mode)
}

func settingsDigest(e config.Bundle) string {
	text, _ := json.Marshal(e)
	return archive.Digest(text)[:16]
}

// The pause after a failed pull doubles from firstPause up to config.DefaultRefresh.
const firstPause = 15 * time.Second

// Next is when a pull is due. The zero time means at once.
func (state State) Next(e config.Bundle) time.Time {
	switch {
	case state.Settings != settingsDigest(e):
		return time.Time{}
	case state.Failures == 0:
		return state.Attempted.Add(e.Interval())
	}
	pause := min(firstPause, e.Interval()) << min(state.Failures-1, 20)
	return state.Attempted.Add(min(pause, config.DefaultRefresh))
}

// due also holds once the clock was set back. A stored copy that is unfit for use
// does not wait for the interval, but it does wait out the pause after a failure.
func (state State) due(e config.Bundle, now time.Time, unfit bool) bool {
	return !now.Before(state.Next(e)) || now.Before(state.Attempted) || unfit && state.Failures == 0
}
