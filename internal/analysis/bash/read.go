package bash

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// read follows whole lines of the input into variables.
func (v *invocation) read() outcome {
	// IFS is harmless here: it only says where this line is cut.
	separators, ownSeparators := v.cmd.Env["IFS"]
	v.cmd.Env = maps.Clone(v.cmd.Env)
	delete(v.cmd.Env, "IFS")

	args, raw := v.args(), false
	for ; len(args) > 0 && args[0].MayStartWith("-"); args = args[1:] {
		switch flag := args[0].Text; {
		case args[0].Known() && flag == "-r":
			raw = true
		case args[0].Known() && (flag == "-d" || flag == "-rd") && len(args) > 1 && args[1].Known() && args[1].Text == "":
			raw, args = raw || flag == "-rd", args[1:]
		default:
			v.w.consume(v.f.stdin)
			return v.unfollowed("read " + flag)
		}
	}
	if len(args) == 0 {
		args = []command.Word{command.Lit("REPLY")}
	}

	stream := v.f.stdin.stream
	line, ok := stream.Lines()
	v.w.budget.Items(2 * len(line.Values))
	escaped := !raw && slices.ContainsFunc(line.Values, func(s string) bool { return strings.Contains(s, `\`) })
	if !ok || escaped || len(args) > 1 || ownSeparators && (!separators.Known() || separators.Text != "") {
		line = line.AsUnknown()
	} else if !ownSeparators && line.Certainty == command.OneOf {
		line = line.Map(func(s string) string { return strings.Trim(s, spaces) })
	}
	x, names := v.w.expander(v.f, v.state), command.Texts(args)
	x.assigned = v.cmd.Assigned
	for _, arg := range args {
		if !arg.Known() || !syntax.ValidName(arg.Text) {
			return v.unfollowed("read " + arg.Text)
		}
		line.Text = "$" + arg.Text
		x.checkAssignment(arg.Text, line)
		x.state = x.state.with(arg.Text, variable{value: line})
	}
	v.cmd.Assigned = x.assigned
	v.cmd.Unknowns = slices.Concat(v.cmd.Unknowns, x.unknowns)
	v.finish()
	if stream.Text != nil {
		v.f.stdin.stream = command.Stream{From: stream.From, Line: stream.Lines}
	}
	return outcome{ok: []*state{x.state}, failed: []*state{x.state.forget(names...)}}
}

// printf is catalogued, but as a builtin it can also assign, and zsh evaluates its numbers as arithmetic.
func (v *invocation) printf() outcome {
	args := v.args()
	if len(args) > 0 && args[0].Known() && args[0].Text == "--" {
		args = args[1:]
	} else if len(args) > 0 && args[0].MayStartWith("-v") {
		return v.unfollowed("printf " + args[0].Text)
	}
	if len(args) > 1 || len(args) == 1 && args[0].Many {
		if bad, found := riskyPrintfArgument(args[0], args[1:]); found {
			v.note(document.Unresolved, "printf of "+bad.Text)
		}
	}
	return v.external()
}

func riskyPrintfArgument(format command.Word, args []command.Word) (command.Word, bool) {
	if !format.Known() {
		return format, true
	}
	var numeric []bool
	for rest := format.Text; strings.Contains(rest, "%"); {
		_, rest, _ = strings.Cut(rest, "%")
		verb := strings.TrimLeft(rest, "0123456789.-+ #'")
		if verb == "" || strings.Contains("n*$(", verb[:1]) {
			return format, true
		}
		if rest = verb[1:]; verb[0] != '%' {
			numeric = append(numeric, !strings.Contains("sbqc", verb[:1]))
		}
	}
	// zsh expands escapes first, so one may spell a conversion.
	if strings.Contains(format.Text, `\x25`) || strings.Contains(format.Text, `\045`) || strings.Contains(format.Text, `\45`) || strings.Contains(format.Text, `\u`) {
		return format, true
	}
	shifted := false
	for i, arg := range args {
		shifted = shifted || arg.Many
		if slices.Contains(numeric, true) && (shifted || numeric[i%len(numeric)]) && !isNumber(arg.Map(dropFraction)) && !isNumber(arg) {
			return arg, true
		}
	}
	return command.Word{}, false
}

func dropFraction(text string) string { return strings.Replace(text, ".", "", 1) }
