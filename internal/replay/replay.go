// Package replay runs past calls through today's policy, to say what it would
// have changed and which entries would save the most prompts.
//
// Calls stream from the files through the gate, on all processors, into a tally
// that keeps counts and not calls. Nothing is run, logged or sent to a model.
package replay

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"

	"regate/internal/agent"
	"regate/internal/gate"
	"regate/internal/limit"
	"regate/internal/plumbing/contain"
)

// Judged is a past call with what the policy makes of it today.
type Judged struct {
	agent.Use
	// Agent made the call.
	Agent agent.Agent
	// Gate is that of the call's project.
	Gate    *gate.Gate
	Current *gate.Result
	// Candidate is nil unless there is a candidate.
	Candidate *gate.Result
}

// maxProjects is how many projects' gates are kept open.
const maxProjects = 64

// Replay judges each call by current, and by candidate too unless that is nil,
// each moved to the call's project. It hands them to tally in the order of the history.
func (h *History) Replay(ctx context.Context, current, candidate *gate.Gate, tally func(Judged)) (Skipped, error) {
	type job struct {
		Judged
		candidate *gate.Gate
		done      chan struct{}
	}
	// Nearly all that judging allocates is garbage at once, so collect less often, within a bound.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(128 << 20))

	workers := runtime.GOMAXPROCS(0)
	toJudge, toTally := make(chan *job, 16*workers), make(chan *job, 16*workers)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for j := range toJudge {
				deadline, cancel := context.WithTimeoutCause(ctx, limit.Deadline, contain.ErrDeadline)
				if j.Current = j.Gate.Judge(deadline, j.Call); j.candidate != nil {
					j.Candidate = j.candidate.Judge(deadline, j.Call)
				}
				cancel()
				close(j.done)
			}
		})
	}
	running.Go(func() {
		for j := range toTally {
			<-j.done
			tally(j.Judged)
		}
	})
	defer running.Wait()
	defer close(toTally)
	defer close(toJudge)

	gates := map[string][2]*gate.Gate{}
	return h.each(func(use agent.Use) {
		pair, open := gates[use.Project]
		if !open {
			if pair[0] = current.In(use.Project); candidate != nil {
				pair[1] = candidate.In(use.Project)
			}
			if len(gates) == maxProjects {
				clear(gates)
			}
			gates[use.Project] = pair
		}
		j := &job{Judged{Use: use, Agent: h.Agent, Gate: pair[0]}, pair[1], make(chan struct{})}
		toJudge <- j
		toTally <- j
	})
}
