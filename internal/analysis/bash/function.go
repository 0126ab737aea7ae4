package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

type function struct {
	decl   *syntax.FuncDecl
	frame  frame
	state  *state
	called bool
}

// ambiguousFunction is what a name means when merged states define it differently.
var ambiguousFunction = &function{}

// call is a running function.
type call struct {
	outer    *call
	function *function
	locals   []string
	returned []*state
}

// define lets later calls be followed, for objections. No script with a function is approved.
func (w *walker) define(f frame, node *syntax.FuncDecl, in []*state) outcome {
	w.host.Feature(document.FeatureFunction)
	fn := w.declared[node]
	if fn == nil {
		fn = &function{decl: node, frame: f, state: in[0]}
		w.declared[node], w.functions = fn, append(w.functions, fn)
	}
	name := ""
	if node.Name != nil {
		name = node.Name.Value
	}
	var out outcome
	for _, st := range in {
		next := st.clone()
		next.functions = st.functions.With(name, fn)
		out.ok = append(out.ok, next)
	}
	return out
}

func (w *walker) invoke(f frame, fn *function, args []command.Word, st *state) outcome {
	fn.called = true
	f.source, f.call = fn.frame.source, &call{outer: f.call, function: fn}
	entry := st.clone()
	entry.args = args
	out := w.statement(f, fn.decl.Body, []*state{entry}).or(either(f.call.returned...))
	for _, states := range []*[]*state{&out.ok, &out.failed} {
		*states = slices.Clone(*states)
		for i, s := range *states {
			(*states)[i] = s.forget(f.call.locals...)
			(*states)[i].args = st.args
		}
	}
	return out
}

func (c *call) running(fn *function) bool {
	return c != nil && (c.function == fn || c.outer.running(fn))
}

// visitUncalled reads the bodies of functions that the script was not seen to call.
func (w *walker) visitUncalled() {
	for i := 0; i < len(w.functions) && !w.host.Stopped(); i++ {
		if fn := w.functions[i]; !fn.called {
			f := fn.frame
			f.stdin = &input{}
			w.invoke(f, fn, anyWords(), fn.state)
		}
	}
}
