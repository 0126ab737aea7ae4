// Package explain writes a verdict for a person: each segment, what it
// touches, and what objects to it or stands in the way of its approval.
// All text that comes from the command or a policy is made inert.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/gate"
	"regate/internal/plumbing/display"
)

const (
	longestText = 120
	// mostPaths and mostReasons are shown for one segment; --json has all.
	mostPaths   = 6
	mostReasons = 6
)

type page struct {
	strings.Builder
	paint display.Palette
	// said holds the messages shown so far. A loop gives the same one for each of its rounds.
	said map[string]bool
}

// Remedy is the commands that would get a call approved or, without Approves, take regate's prompt off it.
type Remedy struct {
	Commands []string
	Approves bool
}

// Result returns the explanation of a result, with what the agent then does and the commands that would get it approved.
func Result(r *gate.Result, outcome string, remedy Remedy, paint display.Palette) string {
	p := &page{paint: paint, said: map[string]bool{}}
	for _, segment := range r.Input.Direct() {
		p.segment(r, segment)
		p.indirect(r, segment)
	}
	p.whole(r)
	for _, layer := range r.Layers {
		if layer.Unenforced {
			p.unenforced(layer)
		}
		if len(layer.Decision.Marks) > 0 && r.Answer != document.Deny {
			p.line("", paint.Dim(display.Inert(display.Shorten("the "+layer.Title()+" marks the session: "+strings.Join(layer.Decision.Marks, ", "), 4*longestText))))
		}
		if len(layer.Decision.Unenforced) > 0 {
			p.staged(layer)
		}
	}
	for _, note := range r.Notes {
		p.line("", paint.Yellow("note:")+" "+display.Inert(note))
	}
	if p.Len() > 0 {
		p.WriteByte('\n')
	}
	p.line("", paint.Verdict(r.Answer, paint.Bold(string(r.Answer)))+": "+outcome)
	switch commands := paint.Cyan(display.Inert(strings.Join(remedy.Commands, " && "))); {
	case remedy.Approves:
		p.line("", "To approve it: "+commands)
	case len(remedy.Commands) > 0:
		p.line("", "To leave it to the agent's own rules: "+commands)
	case r.Answer == document.None && len(r.Input.Segments) == 0:
		p.line("", "There is no command to approve.")
	case r.Answer == document.None && len(r.Decision.Withheld) > 0:
		p.line("", "Nothing that you add to regate's configuration approves it as it is written.")
	}
	return p.String()
}

func (p *page) line(indent, text string) { p.WriteString(indent + text + "\n") }

func filter(reasons []document.Reason, keep func(document.Reason) bool) []document.Reason {
	return slices.DeleteFunc(reasons, func(reason document.Reason) bool { return !keep(reason) })
}

func (p *page) segment(r *gate.Result, s document.Segment) {
	here := func(reason document.Reason) bool { return reason.Segment != nil && *reason.Segment == s.Index }
	reasons := filter(slices.Clone(r.Decision.Reasons), here)
	withheld := slices.Contains(r.Decision.Withheld, s.Index)
	verdict := document.Allow
	if withheld || !slices.Contains(r.Decision.Approved, s.Index) {
		verdict = document.None
	}
	for _, reason := range reasons {
		verdict = document.Stricter(verdict, reason.Verdict)
	}
	if verdict == document.None {
		// What withholds matters most: no configuration can lift it.
		obstacles := filter(slices.Clone(r.Decision.Obstacles), here)
		if firm := filter(slices.Clone(obstacles), func(o document.Reason) bool { return o.Rule != "preset" }); withheld && len(firm) > 0 {
			obstacles = firm
		}
		if reasons = append(reasons, obstacles...); len(reasons) == 0 {
			reasons = []document.Reason{{Message: unexplained(r, s.Index)}}
		}
	}

	nesting := strings.Repeat("  ", len(s.Via))
	p.line("", p.paint.Verdict(verdict, fmt.Sprintf("%-5s", verdict))+"  "+nesting+p.paint.Bold(title(r.Input, s)))
	indent := strings.Repeat(" ", 9) + nesting
	for _, fact := range facts(r.Input, s) {
		p.line(indent, p.paint.Dim(display.Inert(fact)))
	}
	p.reasons(indent, reasons)
}

// indirect shows those commands in a segment's scripts that draw an objection, and counts the others.
func (p *page) indirect(r *gate.Result, starter document.Segment) {
	others := 0
	for _, s := range r.Input.Segments[len(r.Input.Direct()):] {
		switch {
		case r.Input.Starter(s.Index) != starter.Index:
		case slices.ContainsFunc(r.Decision.Reasons, func(reason document.Reason) bool { return reason.Segment != nil && *reason.Segment == s.Index }):
			p.segment(r, s)
		default:
			others++
		}
	}
	if others > 0 {
		p.line(strings.Repeat(" ", 9+2*len(starter.Via)), p.paint.Dim(fmt.Sprintf("commands in its scripts that draw no objection: %d (--json lists them)", others)))
	}
}

// whole shows what names no segment, under its own verdict: the segments above may all say "allow".
func (p *page) whole(r *gate.Result) {
	reasons := filter(slices.Concat(r.Decision.Reasons, r.Decision.Obstacles), func(reason document.Reason) bool {
		return reason.Segment == nil || *reason.Segment < 0 || *reason.Segment >= len(r.Input.Segments)
	})
	if len(reasons) == 0 {
		return
	}
	verdict := document.None
	for _, reason := range reasons {
		verdict = document.Stricter(verdict, reason.Verdict)
	}
	p.line("", p.paint.Verdict(verdict, fmt.Sprintf("%-5s", verdict))+"  the call as a whole")
	p.reasons(strings.Repeat(" ", 9), reasons)
}

// unenforced shows what a bundle that is only being tried would have said.
func (p *page) unenforced(layer gate.Layer) {
	heading := fmt.Sprintf("not enforced: the %s says %s %s", layer.Title(), layer.Decision.Verdict, layer.Error)
	p.line("", p.paint.Dim(display.Inert(strings.TrimSpace(heading))))
	p.reasons(strings.Repeat(" ", 9), slices.Clone(layer.Decision.Reasons))
}

// staged shows what a layer's staged rules would have said.
func (p *page) staged(layer gate.Layer) {
	p.line("", p.paint.Dim(display.Inert("not enforced: staged rules of the "+layer.Title())))
	reasons := slices.Clone(layer.Decision.Unenforced)
	for i, reason := range reasons {
		reasons[i].Message = fmt.Sprintf("would say %s: %s", reason.Verdict, reason.Message)
	}
	p.reasons(strings.Repeat(" ", 9), reasons)
}

func unexplained(r *gate.Result, index int) string {
	for _, layer := range r.Layers {
		if !layer.Unenforced && slices.Contains(layer.Decision.Withheld, index) {
			return "The " + layer.Title() + " withholds approval."
		}
	}
	return "No layer approves it."
}

func (p *page) reasons(indent string, reasons []document.Reason) {
	given, presetSaid := len(reasons), false
	reasons = filter(reasons, func(reason document.Reason) bool {
		// The preset's first obstacle is enough: the rest mostly say the same of each path.
		repeated := p.said[reason.Message] || presetSaid && reason.Rule == "preset"
		p.said[reason.Message], presetSaid = true, presetSaid || reason.Rule == "preset"
		return !repeated
	})
	if given > 0 && len(reasons) == 0 {
		p.line(indent, "For the same reason.")
	}
	for i, reason := range reasons {
		if i == mostReasons {
			p.line(indent, fmt.Sprintf("and %d more", len(reasons)-i))
			break
		}
		text := display.Inert(display.Shorten(reason.Message, 4*longestText))
		if reason.Rule != "" {
			text += " " + p.paint.Cyan("["+display.Inert(reason.Rule)+"]")
		}
		p.line(indent, text)
	}
}

func title(input *document.Input, s document.Segment) string {
	if input.Command == "" {
		return display.Inert(input.Tool)
	}
	if s.Text == "" {
		return "(the whole command)"
	}
	return display.Inert(display.Shorten(s.Text, longestText))
}

func facts(input *document.Input, s document.Segment) []string {
	var lines []string
	if s.File != "" {
		lines = append(lines, "from "+strings.TrimPrefix(s.File, input.Cwd+"/"))
	}
	if s.Cwd != input.Cwd && s.Cwd != "" {
		lines = append(lines, "in "+strings.TrimPrefix(s.Cwd, input.Cwd+"/"))
	}
	verbs := map[document.Access]string{document.Stat: "looks at", document.Read: "reads", document.Write: "writes", document.Delete: "deletes"}
	for _, access := range []document.Access{document.Stat, document.Read, document.Write, document.Delete} {
		var places []string
		for _, path := range s.Paths {
			if name := place(path); path.Access == access && len(places) <= mostPaths && !slices.Contains(places, name) {
				places = append(places, name)
			}
		}
		if len(places) > mostPaths {
			places[mostPaths] = "and more"
		}
		if len(places) > 0 {
			lines = append(lines, verbs[access]+" "+strings.Join(places, ", "))
		}
	}
	for _, url := range s.URLs[:min(mostPaths, len(s.URLs))] {
		lines = append(lines, strings.TrimSpace("contacts "+url.Host+" "+url.Method))
	}
	if len(s.Effects) > 0 {
		lines = append(lines, "effects: "+strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Effects), "[]"), " ", ", "))
	}
	return lines
}

func place(path document.Path) string {
	name, notes := path.Rel, []string(nil)
	if path.Scope != document.ScopeProject {
		name = path.Abs
	}
	if path.Scope != document.ScopeProject && path.Scope != document.ScopeDevice {
		notes = append(notes, cmp.Or(string(path.Place), string(path.Scope)))
	}
	if path.Secret && !path.Plain {
		notes = append(notes, "secret")
	}
	if path.Recursive {
		notes = append(notes, "recursively")
	}
	if len(notes) > 0 {
		name += " (" + strings.Join(notes, ", ") + ")"
	}
	return name
}
