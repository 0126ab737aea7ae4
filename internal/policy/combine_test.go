package policy

import (
	"testing"

	"regate/internal/document"
)

func TestCombine(t *testing.T) {
	type decisions = []document.Decision
	approves := func(indexes ...int) document.Decision {
		return document.Decision{Verdict: document.None, Approved: indexes}
	}
	ask, deny := document.Decision{Verdict: document.Ask}, document.Decision{Verdict: document.Deny}
	for name, c := range map[string]struct {
		segments int
		layers   decisions
		want     document.Verdict
	}{
		"no layer":             {1, nil, document.None},
		"no segment":           {0, decisions{approves()}, document.None},
		"all approved":         {2, decisions{approves(1, 0)}, document.Allow},
		"approved in parts":    {2, decisions{approves(0), approves(), approves(1)}, document.Allow},
		"one not approved":     {2, decisions{approves(0), approves(0)}, document.None},
		"no such segment":      {2, decisions{approves(0, 2, -1)}, document.None},
		"withheld":             {1, decisions{approves(0), {Verdict: document.None, Withheld: []int{0}}}, document.None},
		"a bare allow":         {1, decisions{{Verdict: document.Allow}}, document.None},
		"ask beats approval":   {1, decisions{approves(0), ask}, document.Ask},
		"deny beats ask":       {1, decisions{ask, deny, ask}, document.Deny},
		"deny with no segment": {0, decisions{deny}, document.Deny},
	} {
		if got := Combine(c.segments, c.layers...).Verdict; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestCombineKeepsExplanations(t *testing.T) {
	got := Combine(1,
		document.Decision{Verdict: document.Ask, Reasons: []document.Reason{{Message: "a"}}, Obstacles: []document.Reason{{Message: "o"}}},
		document.Decision{Verdict: document.Deny, Reasons: []document.Reason{{Message: "b", Verdict: document.Ask}, {Message: "c"}}},
	)
	const want = "{verdict:deny,reasons:[{message:c,verdict:deny},{message:a,verdict:ask},{message:b,verdict:ask}]," +
		"approved:[],withheld:[],obstacles:[{message:o}]}"
	if brief(got) != want {
		t.Errorf("got %s", brief(got))
	}
}
