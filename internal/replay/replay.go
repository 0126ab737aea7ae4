// Package replay runs past calls through today's policy, to say what it would
// have changed and which changes to it would save the most prompts.
//
// Calls stream from the files through the gate, on all processors, and are
// tallied in the order in which they were made. Nothing is run, logged or sent to a model.
package replay

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"sync"

	"regate/internal/agent"
	"regate/internal/gate"
	"regate/internal/limit"
	"regate/internal/plumbing/contain"
)

// past is a call of the history, which can be judged under any configuration.
type past struct {
	agent.Use
	agent agent.Agent
	ctx   context.Context
	gates *gates
	turn  *turn
}

// under judges the call by base, moved to the call's project, as if the user's file also held the keys of a JSON object.
func (p past) under(base *gate.Gate, keys string) Outcome {
	g := p.gates.open(gateKey{base, p.Project, keys})
	inSession := p.remembering(base, g)
	deadline, cancel := context.WithTimeoutCause(p.ctx, limit.Deadline, contain.ErrDeadline)
	defer cancel()
	result := inSession.Judge(deadline, p.Call)
	return Outcome{Result: result, Gate: g, Figures: p.figures(g, result), call: p.Call}
}

// gates keeps the gates that are in use open.
type gates struct {
	mu    sync.Mutex
	known map[gateKey]func() *gate.Gate
}

type gateKey struct {
	base          *gate.Gate
	project, keys string
}

const maxGates = 256

func (gs *gates) open(key gateKey) *gate.Gate {
	gs.mu.Lock()
	get := gs.known[key]
	if get == nil {
		if len(gs.known) == maxGates {
			clear(gs.known)
		}
		get = sync.OnceValue(func() *gate.Gate {
			if key.keys == "" {
				return key.base.In(key.project)
			}
			return gs.open(gateKey{key.base, key.project, ""}).With(key.keys)
		})
		gs.known[key] = get
	}
	gs.mu.Unlock()
	return get()
}

// run calls judge for each call on all processors, and tally with what that returns, in the order of the history.
func run[T any](ctx context.Context, h *History, judge func(past) T, tally func(T)) (Skipped, error) {
	type job struct {
		past
		done chan T
	}
	// Nearly all that judging allocates is garbage at once, so collect less often.
	// The bound grows with the history, because a tally may keep its commands.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(256<<20 + h.Size/2))

	workers := runtime.GOMAXPROCS(0)
	toJudge, toTally := make(chan job, 16*workers), make(chan job, 16*workers)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for j := range toJudge {
				j.done <- judge(j.past)
			}
		})
	}
	running.Go(func() {
		for j := range toTally {
			tally(<-j.done)
			j.turn.end()
		}
	})
	defer running.Wait()
	defer close(toTally)
	defer close(toJudge)

	open := &gates{known: map[gateKey]func() *gate.Gate{}}
	place := firstTurn()
	return h.each(func(use agent.Use) {
		place = place.next()
		j := job{past{use, cmp.Or(agent.Named(h.Others, use.Call.Agent), h.Agent), ctx, open, place}, make(chan T, 1)}
		toJudge <- j
		toTally <- j
	})
}
