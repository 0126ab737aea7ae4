package gate

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/config/match"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// withoutIndirect returns the view of the command as it is written. A bundle approves and withholds by that alone,
// so that what a script holds can neither win an approval nor, by being unknown, cost one.
func (v *view) withoutIndirect() *view {
	count := len(v.doc.Direct())
	if count == len(v.doc.Segments) {
		return v
	}
	if v.direct == nil {
		doc, data := *v.doc, v.data
		doc.Segments = doc.Direct()
		data.Matches.Entries = slices.DeleteFunc(slices.Clone(data.Matches.Entries), func(m match.EntryMatch) bool { return m.Segment >= count })
		data.Matches.Safe = slices.DeleteFunc(slices.Clone(data.Matches.Safe), func(m match.PatternMatch) bool { return *m.Segment >= count })
		for i, entry := range data.Matches.Entries {
			data.Matches.Entries[i].Covers = slices.DeleteFunc(slices.Clone(entry.Covers), func(index int) bool { return index >= count })
		}
		v.direct = &view{doc: &doc, input: inputOf(&doc), data: data}
	}
	return v.direct
}

// withObjections adds, to a bundle's decision on the direct segments, what it objects to in the whole document.
func withObjections(direct, whole Layer) Layer {
	direct.Input, direct.Decision.Unenforced = whole.Input, whole.Decision.Unenforced
	direct.Decision.Marks = command.Union(direct.Decision.Marks, whole.Decision.Marks)
	if whole.Decision.Verdict.Objects() && document.Stricter(direct.Decision.Verdict, whole.Decision.Verdict) == whole.Decision.Verdict {
		direct.Decision.Verdict, direct.Decision.Reasons = whole.Decision.Verdict, whole.Decision.Reasons
	}
	return direct
}

// place says where the command stands that a reason is about, since the person who is asked sees only `npm run reset`.
func (r *Result) place(reason document.Reason) string {
	if reason.Segment == nil || r.Input.Segments[*reason.Segment].File == "" {
		return ""
	}
	return "In " + display.Shorten(strings.TrimPrefix(r.Input.Segments[*reason.Segment].File, r.Input.Cwd+"/"), 100) + ": "
}
