package cli

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/contain"
)

// record writes the hook's logs. Nothing that goes wrong here may change the answer.
func record(c *config.Config, entry audit.Entry, result *gate.Result, debug bool) {
	options := c.LogFor(slices.ContainsFunc(result.Layers, func(l gate.Layer) bool {
		unheard, _, _ := l.Unheard()
		return l.Layer == config.Managed && (l.Decision.Verdict.Objects() || unheard != "" || l.Error != "")
	}))
	if c.Places.State == "" || !options.On() && !debug {
		return
	}
	log, masked := audit.Decisions(c.Places.State, options), entry
	// Masking is bounded by work. Under the time limit below, a long command on a busy machine would go unlogged.
	logs := log.Takes(entry) && contain.Panic(func() error { masked.Mask(); return nil }) == nil
	// The client drops the answer of a hook that does not exit, so a stuck disk gets no more than limit.Grace.
	over, cancel := context.WithCancel(context.Background())
	cancel()
	_, _ = contain.Step(over, func(context.Context) (any, error) {
		if logs {
			masked.Labels = labelsOf(c)
			_ = log.Write(masked)
		}
		if !debug {
			return nil, nil
		}
		trace := audit.Trace{Timestamp: entry.Timestamp, Input: result.Input, Result: entry.Result, Error: entry.Error}
		for _, layer := range result.Layers {
			trace.Layers = append(trace.Layers, audit.LayerDecision{Layer: string(layer.Layer), Bundle: layer.Name, Decision: layer.Decision})
		}
		return nil, audit.Debug(c.Places.State).Trace(trace)
	})
}

// labelsOf returns the labels of this machine's decisions. The managed file's take the place of regate's own.
func labelsOf(c *config.Config) map[string]string {
	labels := audit.Identity(c.Places.State)
	labels["version"] = ownVersion()
	maps.Copy(labels, c.Settings.Labels)
	return labels
}

func logEntry(c *config.Config, payload agent.Request, result *gate.Result, told document.Verdict, started time.Time) audit.Entry {
	e := audit.Entry{
		Timestamp: started, Segments: result.Input.Segments, Bundles: map[string]audit.Bundle{},
		Input: audit.InputOf(payload.Call, c.Places.Project), SessionID: payload.SessionID, ToolUseID: payload.ToolUseID,
		Result: audit.Result{
			Verdict: result.Decision.Verdict, Answer: told, Reasons: result.Decision.Reasons,
			Unenforced: map[string]audit.Objection{}, LLM: result.LLM,
		},
		Metrics: audit.Metrics{Duration: time.Since(started)},
	}
	if result.Decision.Verdict == document.None && payload.Call.Shell != "" {
		subject, why := result.Cause()
		e.Result.Cause = subject + ": " + why
	}
	e.Input.Subagent = payload.Subagent
	var failures []string
	for _, reason := range result.Decision.Reasons {
		if result.Failed && reason.Rule == gate.FailureRule {
			failures = append(failures, reason.Message)
		}
	}
	e.Error = strings.Join(failures, "; ")
	for _, layer := range result.Layers {
		name := cmp.Or(layer.Name, string(layer.Layer))
		// Two layers may each have a bundle of one name.
		if _, taken := e.Bundles[name]; taken {
			name = string(layer.Layer) + "/" + name
		}
		switch {
		case layer.Layer == config.Builtin:
			e.Bundles[name] = audit.Bundle{Revision: cmp.Or(layer.Revision, ownVersion())}
		case layer.Name != gate.ConfigName && layer.Name != gate.GrantsName:
			e.Bundles[name] = audit.Bundle{Revision: layer.Revision}
		}
		if verdict, reasons, failure := layer.Unheard(); verdict != "" {
			e.Result.Unenforced[name] = audit.Objection{Verdict: verdict, Reasons: reasons, Error: failure}
		}
	}
	return e
}
