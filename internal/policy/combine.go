package policy

import (
	"cmp"
	"slices"

	"regate/internal/document"
)

// Combine joins the layers' decisions on a document with so many direct segments.
//
// The strictest verdict wins. It is Allow only when nothing objects, there is
// a segment, every segment is approved by some layer and none is withheld by
// any. The indirect segments after those are neither approved nor withheld.
// Each reason is given its verdict, and the strictest come first.
func Combine(segments int, decisions ...document.Decision) document.Decision {
	all := document.Decision{
		Verdict: document.None, Reasons: []document.Reason{}, Approved: []int{}, Withheld: []int{},
	}
	for _, d := range decisions {
		all.Verdict = document.Stricter(all.Verdict, d.Verdict)
		for _, reason := range d.Reasons {
			reason.Verdict = cmp.Or(reason.Verdict, d.Verdict)
			all.Reasons = append(all.Reasons, reason)
		}
		all.Approved = append(all.Approved, d.Approved...)
		all.Withheld = append(all.Withheld, d.Withheld...)
		all.Obstacles = append(all.Obstacles, d.Obstacles...)
		all.Unenforced = append(all.Unenforced, d.Unenforced...)
	}
	rank := func(r document.Reason) int {
		return slices.Index([]document.Verdict{document.Ask, document.Deny}, r.Verdict)
	}
	slices.SortStableFunc(all.Reasons, func(a, b document.Reason) int { return rank(b) - rank(a) })
	all.Approved = slices.DeleteFunc(distinct(all.Approved), func(i int) bool { return i < 0 || i >= segments })
	all.Withheld = slices.DeleteFunc(distinct(all.Withheld), func(i int) bool { return i >= segments })
	if all.Verdict == document.None && segments > 0 && len(all.Approved) == segments && len(all.Withheld) == 0 {
		all.Verdict = document.Allow
	}
	return all
}

func distinct(indexes []int) []int {
	slices.Sort(indexes)
	return slices.Compact(indexes)
}
