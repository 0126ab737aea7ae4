package document

// Verdict is a policy's judgement, or the hook's answer.
type Verdict string

// A policy gives None, Ask or Deny. Only combining the layers gives Allow.
const (
	Allow Verdict = "allow"
	None  Verdict = "none"
	Ask   Verdict = "ask"
	Deny  Verdict = "deny"
)

// Objects reports whether the verdict stops the call.
func (v Verdict) Objects() bool { return v == Ask || v == Deny }

// Stricter returns the stricter of two verdicts.
func Stricter(a, b Verdict) Verdict {
	for _, v := range []Verdict{Deny, Ask, None} {
		if a == v || b == v {
			return v
		}
	}
	return a
}

// Decision is the value of data.regate.decision in one bundle.
type Decision struct {
	Verdict  Verdict  `json:"verdict"`
	Reasons  []Reason `json:"reasons"`
	Approved []int    `json:"approved"`
	Withheld []int    `json:"withheld"`
	// Obstacles explain why segments are withheld or not approved. They change no verdict.
	Obstacles []Reason `json:"obstacles,omitempty"`
	// Unenforced are the findings of staged rules. They are logged, and change no verdict.
	Unenforced []Reason `json:"unenforced,omitempty"`
	// Marks are what the layer's bundles see of this call in the session's later ones, unless it is denied.
	Marks []string `json:"marks,omitempty"`
}

// Reason says what a rule found.
type Reason struct {
	Rule    string `json:"rule,omitempty"`
	Message string `json:"message"`
	Segment *int   `json:"segment,omitempty"`
	// Verdict is what this reason alone calls for; empty means the decision's verdict.
	Verdict Verdict `json:"verdict,omitempty"`
}
