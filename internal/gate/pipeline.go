package gate

import (
	"context"
	"slices"
	"time"

	"regate/internal/config"
	"regate/internal/document"
)

// judgement is the work on one call.
type judgement struct {
	gate     *Gate
	call     document.Call
	deadline context.Context
	now      time.Time

	analyses []*analysed
	recalled *recalled
	failures []error
	notes    []string
	// stillCompiling is set if the deadline passed while a bundle was being compiled.
	stillCompiling bool
}

// Judge decides on a call. No step outlasts the deadline by more than limit.Grace, whatever it does.
// Failures that the caller has met already, such as a bad payload, are counted in.
func (g *Gate) Judge(deadline context.Context, call document.Call, failures ...error) *Result {
	j := &judgement{gate: g, call: call, deadline: deadline, now: g.options.Now()}
	for _, err := range slices.Concat(failures, g.Config.Failures) {
		j.fail(err)
	}
	var layers []Layer
	if call.Tool != "" {
		layers = j.decideLayers()
		layers = append(layers, j.decideGranted(layers)...)
		layers = append(layers, j.decideUnenforced()...)
		decideStaged(layers)
	}
	return j.remember(layers, j.combine(layers))
}

// decideLayers evaluates each layer once, the most trusted first. The built-in policy's is the first in the list.
func (j *judgement) decideLayers() []Layer {
	c := j.gate.Config
	var layers []Layer

	managed := j.load(config.Managed)
	if c.Managed != nil {
		v := j.view(managed, c.Managed)
		layers = slices.Concat(j.decideConfig(config.Managed, v), j.decideBundles(managed, v))
	}

	first := j.view(managed, c.Settings)
	builtin := j.decideBuiltin(first)

	user := j.load(config.User)
	above := slices.Concat(user, managed)
	layers = append(layers, j.decideBundles(user, j.view(above, c.Settings))...)

	if c.Untrusted != nil {
		layers = append(layers, j.decideConfig(config.Project, j.view(above, c.Untrusted, c.Settings.AllowedDirectories...))...)
	}
	project := j.load(config.Project)
	last := j.view(slices.Concat(project, above), c.Settings)
	layers = append(layers, j.decideBundles(project, last)...)

	// The built-in policy approves by the catalog, so it judges again where a lower layer's entries changed the document.
	if last != first && last != nil && !j.gate.managedApprovalsOnly() {
		if second := j.decideBuiltin(last); j.gate.mayReplace(strictest(builtin), strictest(second)) {
			builtin = second
		}
	}
	return append(builtin, layers...)
}

// mayReplace lets a lower layer's data lift a built-in ask, as disable_rules could, but never a deny. An entry can only
// do that for a program that no higher layer has, by showing that a word which looks like a path is none.
func (g *Gate) mayReplace(first, second document.Verdict) bool {
	return document.Stricter(first, second) == second || first == document.Ask && !g.Config.Locks("disable_rules")
}

func (g *Gate) managedApprovalsOnly() bool {
	return g.Config.Managed != nil && g.Config.Managed.ManagedApprovalsOnly
}

func (j *judgement) fail(err error) {
	if err != nil && !slices.ContainsFunc(j.failures, func(known error) bool { return known.Error() == err.Error() }) {
		j.failures = append(j.failures, err)
	}
}
