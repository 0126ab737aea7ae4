// Package contain turns a step that panics or never returns into an error.
//
// A hook that crashes or is timed out gives no verdict, so each step that reads
// what others wrote runs in here. A stuck step is abandoned, not stopped.
package contain

import (
	"context"
	"fmt"
	"time"

	"regate/internal/plumbing/stack"
)

// grace lets a step that heeds its context say where it was.
const grace = 50 * time.Millisecond

// Panic runs a step, and returns a panic as an error.
func Panic(step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error (panic): %v", cause)
		}
	}()
	return step()
}

// Within is like Panic, and also gives up on the step soon after ctx ends.
func Within[T any](ctx context.Context, step func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		stack.Reserve()
		var o outcome
		o.err = Panic(func() (err error) { o.value, err = step(); return err })
		done <- o
	}()
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
	}
	select {
	case o := <-done:
		return o.value, o.err
	case <-time.After(grace):
		var nothing T
		return nothing, context.Cause(ctx)
	}
}
