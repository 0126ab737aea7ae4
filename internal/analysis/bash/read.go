package bash

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
)

// read follows whole lines of the input into variables.
func (v *invocation) read() outcome {
	// IFS is harmless here: it only says where this line is cut.
	separators, ownSeparators := v.cmd.Env["IFS"]
	v.cmd.Env = maps.Clone(v.cmd.Env)
	delete(v.cmd.Env, "IFS")

	args, raw, atNul := v.args(), false, false
	for ; len(args) > 0 && args[0].MayStartWith("-"); args = args[1:] {
		switch flag := args[0].Text; {
		case args[0].Known() && flag == "-r":
			raw = true
		case args[0].Known() && (flag == "-d" || flag == "-rd") && len(args) > 1 && args[1].Known() && args[1].Text == "":
			raw, atNul, args = raw || flag == "-rd", true, args[1:]
		default:
			v.w.consume(v.f.stdin)
			return v.finish(v.state.clone())
		}
	}
	if len(args) == 0 {
		args = []command.Word{command.Lit("REPLY")}
	}

	stream := v.f.stdin.stream
	line, ok := stream.Lines()
	v.w.budget.Items(2 * len(line.Values))
	escaped := !raw && slices.ContainsFunc(line.Values, func(s string) bool { return strings.Contains(s, `\`) })
	if !ok || escaped || line.EndsInNul != atNul || len(args) > 1 || ownSeparators && (!separators.Known() || separators.Text != "") {
		line = line.AsUnknown()
	} else if !ownSeparators && line.Certainty == command.OneOf {
		line = line.Map(func(s string) string { return strings.Trim(s, spaces) })
	}
	x, names := v.w.expander(v.f, v.state), command.Texts(args)
	x.assigned = v.cmd.Assigned
	for _, arg := range args {
		if !arg.Known() || !syntax.ValidName(arg.Text) {
			return v.finish(v.state.clone())
		}
		line.Text = "$" + arg.Text
		x.checkAssignment(arg.Text, line)
		x.state = x.state.with(arg.Text, variable{value: line})
	}
	v.cmd.Assigned = x.assigned
	v.finish()
	if stream.Text != nil {
		v.f.stdin.stream = command.Stream{From: stream.From, Line: stream.Lines}
	}
	return outcome{ok: []*state{x.state}, failed: []*state{x.state.forget(names...)}}
}

// printf is catalogued, but zsh evaluates its numbers as arithmetic.
func (v *invocation) printf() outcome {
	args := v.args()
	if len(args) > 0 && args[0].Text == "--" {
		args = args[1:]
	}
	if len(args) == 0 {
		return v.external()
	}
	numeric, _ := numericConversions(args[0].Text)
	shifted, takesNumbers := false, slices.Contains(numeric, true)
	for i, arg := range args[1:] {
		shifted = shifted || arg.Many
		if takesNumbers && (shifted || numeric[i%len(numeric)]) && !isNumber(arg.Map(dropFraction)) && !isNumber(arg) {
			v.w.log.withhold("printf of " + arg.Text)
		}
	}
	return v.external()
}

// numericConversions tells for each conversion of a format whether it takes a number. The format is plain if
// each only prints its argument, and no escape can spell another: zsh expands escapes first.
func numericConversions(format string) (numeric []bool, plain bool) {
	for rest := format; strings.ContainsAny(rest, `%\`); {
		at := strings.IndexAny(rest, `%\`)
		escape, after := rest[at] == '\\', rest[at+1:]
		if !escape {
			after = strings.TrimLeft(after, "0123456789.-+ ")
		}
		switch {
		case after == "":
			return nil, false
		case escape && (strings.Contains(`abefnrtv\"'`, after[:1]) || strings.HasPrefix(after, "033") || strings.HasPrefix(after, "x1b")):
		case !escape && strings.Contains("sbcdiuxXofeg", after[:1]):
			numeric = append(numeric, !strings.Contains("sbc", after[:1]))
		case !strings.HasPrefix(rest[at:], "%%"):
			return nil, false
		}
		rest = after[1:]
	}
	return numeric, true
}

func dropFraction(text string) string { return strings.Replace(text, ".", "", 1) }
