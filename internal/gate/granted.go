package gate

import (
	"context"
	"fmt"
	"slices"

	"regate/internal/agent"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/gate/grant"
	"regate/internal/plumbing/contain"
	"regate/internal/policy"
)

// GrantsName is the name of the Layer that holds the decision of the user's rules in the agent.
const GrantsName = "agent's rules"

// grantedData is what policies/regate/granted sees as data.config.
type grantedData struct {
	Agent   string        `json:"agent"`
	Matches []grant.Match `json:"matches"`
}

// decideGranted judges the user's rules in the agent, on the document of the built-in policy's layer, which comes first.
// It returns no layer if none of them meets the command.
func (j *judgement) decideGranted(layers []Layer) []Layer {
	g, a := j.gate, agent.Named(j.gate.options.Agents, j.call.Agent)
	if a == nil || j.call.Shell == "" || len(layers) == 0 || layers[0].Layer != config.Builtin {
		return nil
	}
	doc := layers[0].Input
	var approved []int
	for _, layer := range layers {
		approved = append(approved, renumber(layer.Decision, layer.Input, doc).Approved...)
	}
	programs := j.analyses[len(j.analyses)-1].catalog
	matches, err := contain.Step(j.deadline, func(context.Context) ([]grant.Match, error) {
		grants := g.Grants(a.Name())
		matches := grant.Limited(doc, slices.Concat(grants.Limits, g.options.Limits), programs, g.options.Disk)
		if !g.managedApprovalsOnly() {
			matches = append(matches, grant.Allowed(doc, grants, approved)...)
		}
		return matches, nil
	})
	if err != nil {
		j.fail(fmt.Errorf("reading the settings of %s: %w", a.Title(), err))
	}
	if len(matches) == 0 {
		return nil
	}
	layer := j.decide(Layer{Layer: config.User, Name: GrantsName}, policy.Granted(), &view{doc: doc, input: inputOf(doc)},
		grantedData{a.Title(), matches}, policy.Options{})
	for _, m := range matches {
		note := fmt.Sprintf("the rule %s in %s approves `%s`", m.Rule, m.File, doc.Segments[m.Segment].Program)
		if m.Verdict == document.Allow && slices.Contains(layer.Decision.Approved, m.Segment) && !slices.Contains(j.notes, note) {
			j.notes = append(j.notes, note)
		}
	}
	return []Layer{layer}
}

// ByPreset reports whether the preset approves every segment, with no help from an entry, a bundle or a rule of the agent's.
func (r *Result) ByPreset() bool {
	return len(r.Layers) > 0 && r.Layers[0].Layer == config.Builtin && !slices.ContainsFunc(r.Input.Direct(), func(s document.Segment) bool {
		return !slices.Contains(r.Layers[0].Decision.Approved, s.Index)
	})
}

// directories returns an agent's directories of one place. Under managed_approvals_only, a user can add none.
func (g *Gate) directories(agentName string, place document.Place) []string {
	grants := g.Grants(agentName)
	read := map[document.Place]func() []string{
		document.PlaceGranted: grants.Directories, document.PlaceAgent: grants.Own, document.PlaceSession: grants.Added,
	}[place]
	if read == nil || place != document.PlaceAgent && g.managedApprovalsOnly() {
		return nil
	}
	return read()
}
