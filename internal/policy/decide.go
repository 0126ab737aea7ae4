package policy

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/metrics"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/document"
	"regate/internal/limit"
	"regate/internal/plumbing/stack"
	"regate/internal/policy/compile"
	"regate/internal/policy/plan"
)

// memoryInterval is so long that an ordinary evaluation is over before the first look at its memory.
const memoryInterval = 10 * time.Millisecond

// Options adjust one decision.
type Options struct {
	// Print receives the output of the policy's print calls.
	Print io.Writer
}

// Decide evaluates data.regate.decision. Unless it is nil, config takes the
// place of data.config, as encoding/json would encode it.
//
// Decide returns when ctx ends, whatever the policy is doing. If one rule fails, or a part of
// the decision is malformed, the error comes with the objection that the rest
// makes, so that a deny is not lost; nothing is approved along with an error.
func (b *Bundle) Decide(ctx context.Context, input *Input, config any, options Options) (document.Decision, error) {
	nothing := document.Decision{Verdict: document.None}
	if b.Program.Listing == "" || input.err != nil {
		return nothing, input.err
	}
	evaluation := plan.Options{Input: input.value, Print: options.Print}
	if config != nil {
		value, err := toValue(config)
		if err != nil {
			return nothing, fmt.Errorf("data.config: %w", err)
		}
		evaluation.Data = map[string]ast.Value{"config": value}
	}
	return supervise(ctx, func(ctx context.Context) (document.Decision, error) {
		results, err := b.Program.Eval(ctx, evaluation)
		if len(results) == 0 {
			return nothing, err
		}
		decision, malformed := readDecision(results[0].Get(ast.InternedTerm(compile.Result)), input.segments)
		if err != nil {
			decision.Approved = nil
		}
		return decision, cmp.Or(err, malformed)
	})
}

// supervise decides in a goroutine, because a built-in function cannot always be interrupted.
func supervise(ctx context.Context, decide func(context.Context) (document.Decision, error)) (document.Decision, error) {
	type outcome struct {
		decision document.Decision
		err      error
	}
	nothing := document.Decision{Verdict: document.None}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	done := make(chan outcome, 1)
	go func() {
		stack.Reserve()
		defer func() {
			if cause := recover(); cause != nil {
				done <- outcome{nothing, fmt.Errorf("%w: %v", errDamaged, cause)}
			}
		}()
		decision, err := decide(ctx)
		done <- outcome{decision, err}
	}()
	ticker := time.NewTicker(memoryInterval)
	defer ticker.Stop()
	var ceiling uint64
	for {
		select {
		case o := <-done:
			if o.err == nil || o.decision.Verdict.Objects() || ctx.Err() == nil {
				return o.decision, o.err
			}
		case <-ctx.Done():
			return nothing, fmt.Errorf("the policy was stopped: %w", context.Cause(ctx))
		case <-ticker.C:
			if used := memoryInUse(); ceiling == 0 {
				ceiling = used + limit.PolicyMemory
			} else if used > ceiling {
				return nothing, fmt.Errorf("the policy was stopped: it took more than %d MB of memory", limit.PolicyMemory>>20)
			}
		}
	}
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}
