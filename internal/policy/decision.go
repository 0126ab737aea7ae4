package policy

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/document"
	"regate/internal/limit"
	"regate/internal/plumbing/hint"
	"regate/internal/policy/compile"
)

// decisionReader reads a policy's value as a Decision. It goes on past a
// malformed part, and keeps the first complaint.
type decisionReader struct {
	segments int
	// staged lets a reason's verdict be "allow": an exception can be staged too.
	staged bool
	err    error
}

func readDecision(value *ast.Term, segments int) (document.Decision, error) {
	r := &decisionReader{segments: segments}
	if _, ok := value.Value.(ast.Object); !ok {
		r.complain("decision", value, `an object such as {"verdict": "none"}`)
		return document.Decision{Verdict: document.None}, r.err
	}
	decision := document.Decision{
		Verdict:   r.verdict("verdict", member(value, "verdict")),
		Reasons:   readList(r, value, "reasons", r.reason),
		Approved:  readList(r, value, "approved", r.segment),
		Withheld:  readList(r, value, "withheld", r.segment),
		Obstacles: readList(r, value, "obstacles", r.reason),
		Marks:     slices.DeleteFunc(readList(r, value, "marks", r.mark), func(mark string) bool { return mark == "" }),
	}
	if r.err != nil {
		decision.Approved = nil
	}
	decision.Unenforced = readUnenforced(value, segments)
	return decision, r.err
}

// readUnenforced reports a malformed list as one more of its reasons, since it must change no answer.
func readUnenforced(value *ast.Term, segments int) []document.Reason {
	r := &decisionReader{segments: segments, staged: true}
	reasons := readList(r, value, "unenforced", r.reason)
	for i := range reasons {
		reasons[i].Verdict = cmp.Or(reasons[i].Verdict, document.Ask)
	}
	if r.err != nil {
		reasons = append(reasons, StagedFailure(r.err))
	}
	return reasons
}

// FailureRule is the rule of a reason that reports a failure of regate's own.
const FailureRule = "failure"

// StagedFailure is the entry of Unenforced for a staged rule that fails. Enforced, it would make the call ask.
func StagedFailure(err error) document.Reason {
	return document.Reason{Rule: FailureRule, Message: hint.Sentence(err), Verdict: document.Ask}
}

// member returns an object's value for key, taking null as absent.
func member(object *ast.Term, key string) *ast.Term {
	if value := object.Get(ast.StringTerm(key)); value != nil && !value.Equal(ast.InternedNullTerm) {
		return value
	}
	return nil
}

func (r *decisionReader) complain(name string, found *ast.Term, wanted string) {
	if r.err != nil {
		return
	}
	shown := "nothing"
	if found != nil {
		shown = found.String()
	}
	r.err = fmt.Errorf("%s is malformed: %s has %.80s where it needs %s", compile.Decision, name, shown, wanted)
}

func readList[T any](r *decisionReader, object *ast.Term, name string, read func(string, *ast.Term) T) []T {
	value := member(object, name)
	if value == nil {
		return nil
	}
	var items []T
	add := func(item *ast.Term) { items = append(items, read(name, item)) }
	if list, ok := value.Value.(interface{ Foreach(func(*ast.Term)) }); ok {
		list.Foreach(add)
	} else {
		r.complain(name, value, "an array or a set")
	}
	return items
}

func (r *decisionReader) verdict(name string, value *ast.Term) document.Verdict {
	if value != nil {
		text, _ := value.Value.(ast.String)
		if verdict := document.Verdict(text); verdict == document.None || verdict.Objects() || r.staged && verdict == document.Allow {
			return verdict
		}
	}
	r.complain(name, value, `"deny", "ask" or "none"`)
	return document.None
}

func (r *decisionReader) segment(name string, value *ast.Term) int {
	number, _ := value.Value.(ast.Number)
	index, ok := number.Int()
	if !ok || index < 0 || index >= r.segments {
		r.complain(name, value, "the index of a segment")
		return 0
	}
	return index
}

func (r *decisionReader) text(name string, value *ast.Term) string {
	if value == nil {
		return ""
	}
	text, ok := value.Value.(ast.String)
	if !ok {
		r.complain(name, value, "a string")
	}
	return string(text)
}

func (r *decisionReader) mark(name string, value *ast.Term) string {
	mark, _ := value.Value.(ast.String)
	if mark == "" || len(mark) > limit.MarkBytes || !utf8.ValidString(string(mark)) {
		r.complain(name, value, fmt.Sprintf("a string of 1 to %d bytes", limit.MarkBytes))
		return ""
	}
	return string(mark)
}

func (r *decisionReader) reason(name string, value *ast.Term) document.Reason {
	if _, ok := value.Value.(ast.Object); !ok {
		return document.Reason{Message: r.text(name, value)}
	}
	reason := document.Reason{
		Rule:    r.text("a reason's rule", member(value, "rule")),
		Message: r.text("a reason's message", member(value, "message")),
	}
	if verdict := member(value, "verdict"); verdict != nil {
		reason.Verdict = r.verdict("a reason's verdict", verdict)
	}
	if segment := member(value, "segment"); segment != nil {
		if index := r.segment("a reason's segment", segment); r.err == nil {
			reason.Segment = &index
		}
	}
	return reason
}
