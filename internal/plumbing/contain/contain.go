// Package contain turns a step that panics or never returns into an error.
//
// A hook that crashes or is timed out gives no verdict, so each step that reads
// what others wrote runs in here. A stuck step is abandoned, not stopped.
package contain

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"regate/internal/limit"
	"regate/internal/plumbing/stack"
)

// Panic runs a step, and returns a panic as an error.
func Panic(step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error (panic): %v", cause)
		}
	}()
	return step()
}

// Allow returns the context for one step under a deadline. It ends limit.Grace after the deadline,
// or that long from now if the deadline has passed.
func Allow(deadline context.Context) (step context.Context, done func()) {
	step, cancel := context.WithCancelCause(context.WithoutCancel(deadline))
	stop := context.AfterFunc(deadline, func() { time.AfterFunc(limit.Grace, func() { cancel(context.Cause(deadline)) }) })
	return step, func() { stop(); cancel(nil) }
}

// Step is like Panic, and also gives up on a step that outlasts what Allow gives it.
func Step[T any](deadline context.Context, step func(context.Context) (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	ctx, release := Allow(deadline)
	defer release()
	done := make(chan outcome, 1)
	go func() {
		stack.Reserve()
		var o outcome
		o.err = Panic(func() (err error) { o.value, err = step(ctx); return err })
		done <- o
	}()
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
		var nothing T
		return nothing, context.Cause(ctx)
	}
}

// Deadline returns the context under which the steps of one call run.
func Deadline() (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(context.Background(), limit.Deadline, ErrDeadline)
}

// ErrDeadline is the error of a step that was given up.
var ErrDeadline = errors.New("regate's deadline of " + strconv.Itoa(int(limit.Deadline.Seconds())) + " s has passed")
