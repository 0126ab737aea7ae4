package bundle

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"regate/internal/bundle/archive"
	"regate/internal/config"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/policy"
	"regate/internal/policy/compile"
)

// PullOptions adjust a pull.
type PullOptions struct {
	// IfDue skips a bundle that is not due, or that another process is pulling.
	IfDue bool
	// AllowOlder accepts a lower serial, for a deliberate return to an earlier bundle.
	AllowOlder bool
	// Fetch gets the archive, unless it still has this ETag.
	Fetch func(ctx context.Context, e config.Bundle, etag string) (archive.Download, error)
}

// Outcome is what a pull did.
type Outcome int

// The outcomes.
const (
	Skipped Outcome = iota
	Unchanged
	Updated
)

// Pull fetches, verifies and compiles a bundle, and then puts it in force.
// It returns the copy in force afterwards, which on an error is the earlier one, if any.
func (s Store) Pull(ctx context.Context, e config.Bundle, options PullOptions) (Outcome, *Copy, error) {
	lock, err := s.lock(e)
	if err != nil {
		return Skipped, nil, err
	}
	locked, err := lock.TryLock()
	if err == nil && !locked && !options.IfDue {
		locked, err = lock.TryLockContext(ctx, 50*time.Millisecond)
	}
	if !locked {
		return Skipped, nil, err
	}
	defer func() { _ = lock.Unlock() }()

	// Any other fault in the state is repaired by replacing it.
	state, err := s.State(e)
	if errors.Is(err, errNewer) {
		return Skipped, nil, err
	}
	earlier := state.Current
	if options.IfDue {
		_, unfit := s.open(e, time.Now()) // also renews the compiled form after an upgrade
		if !state.due(e, time.Now(), unfit != nil) {
			return Skipped, earlier, nil
		}
	}

	// The pull counts as failed until it ends, so that one that is killed is also followed by a pause.
	state.Attempted, state.Settings = time.Now(), settingsDigest(e)
	state.Failures, state.Error = state.Failures+1, "it has not finished"
	if err := s.save(e, state); err != nil {
		return Skipped, earlier, err
	}
	next, err := s.prepare(ctx, e, earlier, options)
	if err != nil {
		state.Attempted, state.Error = time.Now(), display.Shorten(err.Error(), 600)
		return Skipped, earlier, errors.Join(err, s.save(e, state))
	}
	state.Current, state.Failures, state.Error = next, 0, ""
	if err := s.save(e, state); err != nil {
		return Skipped, earlier, err
	}
	if earlier != nil && earlier.Digest == next.Digest {
		return Unchanged, next, nil
	}
	s.sweep(e, next, earlier)
	return Updated, next, nil
}

// Due reports whether to start a pull: one is due, none is running, and the store can be written.
// unfit says that Open gave an error.
func (s Store) Due(e config.Bundle, now time.Time, unfit bool) bool {
	state, err := s.State(e)
	if errors.Is(err, errNewer) || !state.due(e, now, unfit) {
		return false
	}
	lock, err := s.lock(e)
	if err != nil {
		return false
	}
	free, _ := lock.TryLock()
	_ = lock.Unlock()
	return free
}

// lock's file is private, or any user could hold it and so stop the administrator's pulls.
func (s Store) lock(e config.Bundle) (*flock.Flock, error) {
	if problems := e.Validate(); len(problems) > 0 {
		return nil, problems[0]
	}
	if err := s.mkdir(s.path(e)); err != nil {
		return nil, err
	}
	return flock.New(s.path(e, "lock"), flock.SetPermissions(0o600), flock.SetFlag(os.O_CREATE|os.O_RDWR)), nil
}

func (s Store) mkdir(dir string) error {
	if !s.Managed {
		return fileio.MakeDir(dir, 0o700)
	}
	if err := fileio.MakeDir(dir, 0o755); err != nil {
		return err
	}
	return Protected(dir)
}

// prepare leaves a verified and compiled copy in the store, beside the one in force.
func (s Store) prepare(ctx context.Context, e config.Bundle, earlier *Copy, options PullOptions) (*Copy, error) {
	if err := s.protectInputs(e); err != nil {
		return nil, err
	}
	origin, etag := archive.Digest([]byte(e.URL)), ""
	if earlier != nil && earlier.Origin == origin && accepts(e, earlier) == nil {
		if _, err := s.stored(e, earlier); err == nil {
			etag = earlier.ETag
		}
	}
	got, err := options.Fetch(ctx, e, etag)
	if err != nil {
		return nil, err
	}
	if got.Unchanged {
		confirmed := *earlier
		confirmed.Checked = time.Now()
		_, err := s.load(e, &confirmed)
		return &confirmed, err
	}

	b, key, err := archive.Verify(e, got.Content)
	if err != nil {
		return nil, err
	}
	next := &Copy{Revision: b.Manifest.Revision, Origin: origin, ETag: got.ETag, Digest: archive.Digest(got.Content), Checked: time.Now()}
	if key != nil {
		next.Signer, next.Key, next.Scope = key.Fingerprint(), key.Source, e.Scope
	}
	if next.Serial, err = archive.SerialOf(b.Manifest); err != nil {
		return nil, err
	}
	if !options.AllowOlder {
		if err := checkOrder(e, earlier, next); err != nil {
			return nil, err
		}
	}
	compiled, err := archive.Compile(b)
	if err != nil {
		return nil, fmt.Errorf("the policy does not compile: %w", err)
	}

	dir := s.path(e, next.Digest)
	if err := s.mkdir(dir); err != nil {
		return nil, err
	}
	if err := s.put(e, filepath.Join(next.Digest, archiveName), got.Content); err != nil {
		return nil, err
	}
	_, err = policy.Cached(dir, archiveName, next.Digest, func() (compile.Parts, error) { return compiled, nil })
	return next, err
}

// checkOrder refuses a step back. The serial of a copy whose key was revoked does not count:
// whoever stole the key could have set it so high that no later bundle would be accepted.
func checkOrder(e config.Bundle, earlier, next *Copy) error {
	const advice = "give it a higher serial with `regate bundle sign`, or pull with --allow-older"
	switch {
	case earlier == nil, earlier.Serial == nil, errors.Is(accepts(e, earlier), errRevoked):
		return nil
	case next.Serial == nil:
		return fmt.Errorf("the bundle has no %s, so it counts as older than the one in force (%d); %s", archive.SerialKey, *earlier.Serial, advice)
	case *next.Serial < *earlier.Serial:
		return fmt.Errorf("the bundle (serial %d) is older than the one in force (%d); %s", *next.Serial, *earlier.Serial, advice)
	}
	return nil
}

// sweep removes old copies and what killed pulls left. The copy just
// replaced stays, for a hook that read the state a moment ago.
func (s Store) sweep(e config.Bundle, next, earlier *Copy) {
	keep := []string{"state.json", "lock", next.Digest}
	if earlier != nil {
		keep = append(keep, earlier.Digest)
	}
	files, _ := os.ReadDir(s.path(e))
	for _, file := range files {
		if !slices.Contains(keep, file.Name()) {
			_ = os.RemoveAll(s.path(e, file.Name()))
		}
	}
}
