package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
)

// lines walks the statements of a script. When an expansion fails, as 1/0 does, bash abandons
// the rest of the line and goes on with the next, so a cd or an assignment there may not have happened.
// No such line is approved, but the next may draw an objection.
func (w *walker) lines(f frame, list []*syntax.Stmt, in []*state) outcome {
	outer, mark := w.abandoned, len(w.log.outputs)
	out := outcome{ok: in}
	w.abandoned = nil
	for start, end := 0, 1; end <= len(list); end++ {
		if end < len(list) && list[end].Pos().Line() <= list[end-1].End().Line() {
			continue
		}
		if start > 0 && !strings.Contains(between(f.source, list[start-1].End(), list[start].Pos()), "\\\n") {
			w.abandoned = nil
		}
		out = w.statements(f, list[start:end], out.all())
		if out.failed = union(out.failed, w.abandoned); start > 0 || len(w.abandoned) > 0 {
			out.stdout = command.Stream{}
		}
		if start = end; w.host.Stopped() {
			break
		}
	}
	w.abandoned, out.stdout.From = outer, w.log.originsSince(mark)
	return out
}

// mayFail notes that the expansion in progress can make the shell abandon the line.
func (x *expander) mayFail(node syntax.Node) {
	st := x.state
	x.w.log.withhold(x.f.text(node) + ", which may fail")
	x.fallible = true
	if x.f.call != nil {
		// The function's own variables and arguments end with it.
		st = st.forget(st.variables.Names()...)
		st.args = anyWords()
	}
	x.w.abandoned = union(x.w.abandoned, []*state{st})
}
