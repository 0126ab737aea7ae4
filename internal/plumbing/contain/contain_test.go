package contain

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestStep(t *testing.T) {
	if got, err := Step(t.Context(), func(context.Context) (int, error) { return 1, io.EOF }); got != 1 || !errors.Is(err, io.EOF) {
		t.Errorf("a step that returns: %v, %v", got, err)
	}
	if _, err := Step(t.Context(), func(context.Context) (int, error) { panic("boom") }); err == nil || !strings.Contains(err.Error(), "panic): boom") {
		t.Errorf("a step that panics: %v", err)
	}
	ended, cancel := context.WithCancelCause(t.Context())
	cancel(io.ErrNoProgress)
	if _, err := Step(ended, func(context.Context) (int, error) { <-t.Context().Done(); return 1, nil }); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("a step that is stuck: %v", err)
	}
}
