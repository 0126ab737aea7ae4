// Package upload sends the decision log and the machine's status to a server that a team already runs.
//
// The log itself is the queue. A stored cursor moves past a batch only once the server has taken it,
// so delivery is in order and at least once, wherever the process is killed. One batch is in memory at a time.
package upload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"time"

	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/fileio"
)

const (
	// batchSize is about how many bytes of the log go into one request, before compression.
	batchSize = 256 << 10
	// mostRefused is how many lines in a row a server may turn down before the fault is taken to be its own.
	mostRefused = 20
	// statusInterval is the time between the statuses of background uploads.
	statusInterval = 15 * time.Minute
	lockRetry      = 50 * time.Millisecond
)

// Uploader sends one log to one server. Due and State need only its first two fields.
type Uploader struct {
	Log     audit.Log
	Options config.Upload
	// Labels say which machine this is.
	Labels map[string]string
	// Health examines the machine. It is called only when a status is sent.
	Health func() Health
	// Segments parses the command of a line that an earlier release wrote, so that it can be masked as today's are.
	Segments func(audit.Input) []document.Segment
}

// Outcome is what one upload did.
type Outcome struct {
	Sent int
	// Dropped counts since the first upload.
	Dropped Dropped
}

// Now sends the backlog and the status, once any other upload has ended.
func (u *Uploader) Now(ctx context.Context) (Outcome, error) {
	if err := fileio.MakeDir(u.Log.UploadDir(), 0o700); err != nil {
		return Outcome{}, err
	}
	sending := u.lock("sending")
	if _, err := sending.TryLockContext(ctx, lockRetry); err != nil {
		return Outcome{}, fmt.Errorf("waiting for another upload: %w", err)
	}
	defer func() { _ = sending.Unlock() }()
	state, err := u.State()
	if err != nil {
		return Outcome{}, err
	}
	return u.run(ctx, state, true)
}

// run needs the sending lock.
func (u *Uploader) run(ctx context.Context, before State, withStatus bool) (Outcome, error) {
	d := &delivery{Uploader: u, state: before}
	d.state.Attempted, d.state.Settings, d.state.Next = time.Now(), u.digest(), time.Now().Add(pause(0, 0))
	// If progress cannot be stored, each upload would send the same lines again.
	if err := u.save(d.state); err != nil {
		return Outcome{}, err
	}
	var err error
	if d.server, err = connect(u.Options); err == nil {
		err = d.drain(ctx)
	}
	lost, forget, lostErr := u.Log.Lost(d.state.Cursor)
	d.state.Dropped.Rotated += lost
	// A server that only turns down some lines is there to hear of it.
	if (err == nil || refusesContent(err)) && (withStatus || err != nil || d.state.Dropped != before.Dropped) {
		statusErr := d.server.sendStatus(ctx, u.Labels, newStatus(u.Labels, u.Health(), d.state, err))
		if err = cmp.Or(err, statusErr); statusErr == nil {
			d.state.Reported = time.Now()
		}
	}
	if err = cmp.Or(err, lostErr); err == nil {
		d.state.Succeeded, d.state.Failures, d.state.Error = time.Now(), 0, ""
	} else {
		d.state.Reported, d.state.Failures, d.state.Error = time.Time{}, d.state.Failures+1, err.Error()
	}
	d.state.Next = time.Now().Add(pause(d.state.Failures, retryAfter(err)))
	saveErr := u.save(d.state)
	if saveErr == nil {
		forget()
	}
	return Outcome{d.state.Sent - before.Sent, d.state.Dropped}, cmp.Or(err, saveErr)
}

// delivery is the work of one upload.
type delivery struct {
	*Uploader
	server *server
	state  State
	// read is ahead of the state's cursor by the lines in passed. They are dropped only once the server has taken a later one:
	// a server that turns down everything must not empty the backlog.
	read    audit.Cursor
	passed  []audit.Unsent
	dropped Dropped
	refusal error
}

func (d *delivery) drain(ctx context.Context) error {
	d.read = maps.Clone(d.state.Cursor)
	for more := true; more; {
		lines, full, err := d.Log.Backlog(d.read, batchSize)
		if err != nil {
			return err
		}
		events := make([]event, len(lines))
		for i, line := range lines {
			if events[i], err = d.eventOf(line); err != nil && !errors.Is(err, audit.ErrDamaged) {
				return err
			}
			d.read.Pass(line)
		}
		if err := d.deliver(ctx, events); err != nil {
			return err
		}
		more = full
	}
	return d.refusal
}

// deliver halves a batch that is turned down, until it has found the lines that are the cause.
func (d *delivery) deliver(ctx context.Context, events []event) error {
	var sound []event
	for _, e := range events {
		if e.text != nil {
			sound = append(sound, e)
		}
	}
	rejected, err := d.server.sendDecisions(ctx, d.Labels, sound)
	switch {
	case refusesContent(err) && len(events) > 1:
		if err := d.deliver(ctx, events[:len(events)/2]); err != nil {
			return err
		}
		return d.deliver(ctx, events[len(events)/2:])
	case refusesContent(err) && d.dropped.Refused < mostRefused:
		d.passed, d.refusal = append(d.passed, events[0].line), err
		d.dropped.Refused++
		return nil
	case err != nil:
		return err
	}
	for _, e := range events {
		d.passed = append(d.passed, e.line)
	}
	d.dropped.Damaged += len(events) - len(sound)
	if len(d.passed) == 0 || len(sound) == 0 && d.refusal != nil {
		return nil
	}
	for _, line := range d.passed {
		d.state.Cursor.Pass(line)
	}
	d.state.Sent += len(sound) - rejected
	d.state.Dropped.Damaged += d.dropped.Damaged
	d.state.Dropped.Refused += d.dropped.Refused + rejected
	d.passed, d.dropped, d.refusal = nil, Dropped{}, nil
	return d.save(d.state)
}
