// Package llm asks a small model whether a command that no policy knows is read-only.
//
// The model speaks last and can only approve. It is not asked about anything
// that a policy objected to or withheld, or that the catalog knows to do more
// than read, and its cache is behind the same test. Any failure is silence.
//
// A repository can set the hook's environment, so the API key is all that is
// taken from there: no address, proxy or certificate.
package llm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"regate/internal/audit/credential"
	"regate/internal/config"
	"regate/internal/document"
)

// MaxCommand is the size in bytes of the longest command that is sent.
const MaxCommand = 4 << 10

// Fallback is the model, as configured.
type Fallback struct {
	config.LLM
	APIKey   string
	CacheDir string
}

// Answer is what the model said of a command.
type Answer struct {
	Model    string `json:"model"`
	ReadOnly bool   `json:"read_only"`
	Cached   bool   `json:"cached,omitempty"`
	// Error says why there is no answer.
	Error string `json:"error,omitempty"`
}

// Consult returns the model's answer, or nil if it is not for the model to say.
// The decision is that of all layers combined.
func (f Fallback) Consult(ctx context.Context, doc *document.Input, decision document.Decision) *Answer {
	if !f.Enabled || !Eligible(doc, decision) {
		return nil
	}
	answer, err := f.answer(ctx, doc)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("no answer within %v", f.TimeLimit())
	}
	if err != nil {
		answer = Answer{Error: credential.Mask(err.Error())}
	}
	answer.Model = f.ModelName()
	return &answer
}

func (f Fallback) answer(ctx context.Context, doc *document.Input) (Answer, error) {
	if problems := f.Validate(); len(problems) > 0 {
		return Answer{}, problems[0]
	}
	if f.APIKey == "" {
		return Answer{}, errors.New("ANTHROPIC_API_KEY is not set")
	}
	ctx, cancel := context.WithTimeout(ctx, f.TimeLimit())
	defer cancel()
	return f.cached(ctx, doc, func() (bool, error) { return f.ask(ctx, doc) })
}

// Eligible reports whether a command may be put to the model.
func Eligible(doc *document.Input, decision document.Decision) bool {
	return decision.Verdict == document.None && len(decision.Withheld) == 0 &&
		doc.Command != "" && len(doc.Command) <= MaxCommand &&
		len(doc.Segments) > 0 && !slices.ContainsFunc(doc.Segments, beyondReading) &&
		!credential.Holds(doc.Command)
}

// beyondReading reports whether the facts already rule out an answer of read-only.
func beyondReading(s document.Segment) bool {
	// A program named by its path is a file that the model cannot see.
	return s.Executable != "" || len(s.Secrets) > 0 || len(s.CodeFrom) > 0 ||
		slices.ContainsFunc(s.Effects, func(e document.Effect) bool { return e != document.EffectRemoteRead }) ||
		slices.ContainsFunc(s.Unknowns, func(u document.Unknown) bool { return u.Kind != document.Uncatalogued }) ||
		slices.ContainsFunc(s.Paths, func(p document.Path) bool {
			return p.Secret || p.Access.Changes() && p.Scope != document.ScopeDevice
		})
}
