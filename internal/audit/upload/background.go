package upload

import (
	"context"
	"os"
	"time"

	"github.com/gofrs/flock"

	"regate/internal/plumbing/fileio"
)

// longestWait is how long a background upload sleeps until it is due. Without that sleep,
// a session's last decisions would stay on the machine until the next session.
const longestWait = 3 * interval / 2

func (u *Uploader) lock(name string) *flock.Flock {
	return flock.New(u.path(name+".lock"), flock.SetPermissions(0o600))
}

// Due reports whether the hook should start a background upload: none is waiting, and one is due soon.
func (u *Uploader) Due() bool {
	waiting := u.lock("waiting")
	free, err := waiting.TryLock()
	if err != nil {
		return os.IsNotExist(err) && fileio.MakeDir(u.Log.UploadDir(), 0o700) == nil
	}
	if !free {
		return false
	}
	_ = waiting.Unlock()
	state, err := u.State()
	return err == nil && u.wait(state) <= longestWait
}

// WhenDue waits until an upload is due, and makes it. It does nothing if another process is waiting, if that takes
// long, or if current then says that the settings are no longer in force.
func (u *Uploader) WhenDue(ctx context.Context, current func() bool) (Outcome, error) {
	if err := fileio.MakeDir(u.Log.UploadDir(), 0o700); err != nil {
		return Outcome{}, err
	}
	waiting, sending := u.lock("waiting"), u.lock("sending")
	if free, err := waiting.TryLock(); !free {
		return Outcome{}, err
	}
	defer func() { _, _ = waiting.Unlock(), sending.Unlock() }()
	for {
		// The state is read under the lock, because another upload may just have been told to come back later.
		if _, err := sending.TryLockContext(ctx, lockRetry); err != nil {
			return Outcome{}, err
		}
		state, err := u.State()
		wait := u.wait(state)
		if err != nil || wait > longestWait || !current() {
			return Outcome{}, err
		}
		if wait <= 0 {
			// This lock goes before the log is read, so that a later decision starts another upload.
			_ = waiting.Unlock()
			return u.run(ctx, state, time.Since(state.Reported).Abs() >= statusInterval || state.Settings != u.digest())
		}
		_ = sending.Unlock()
		time.Sleep(wait)
	}
}
