package gate

import (
	"slices"
	"strconv"
	"strings"

	"regate/internal/document"
)

// renumber restates a decision on one document in the numbers of another made from the same call.
// A catalog that knows one more wrapper finds one more segment, and shifts the rest.
// A segment with no counterpart is not approved, and withholding one withholds the call.
func renumber(d document.Decision, from, to *document.Input) document.Decision {
	if from == to {
		return d
	}
	counterparts := map[string][]int{}
	for _, s := range to.Segments {
		counterparts[identity(s)] = append(counterparts[identity(s)], s.Index)
	}
	// Like segments pair off in order, if both documents have as many of them.
	own := map[string][]int{}
	for _, s := range from.Segments {
		own[identity(s)] = append(own[identity(s)], s.Index)
	}
	moved := map[int]int{}
	for key, indexes := range own {
		for i := 0; i < len(indexes) && len(indexes) == len(counterparts[key]); i++ {
			moved[indexes[i]] = counterparts[key][i]
		}
	}

	restate := func(reasons []document.Reason) []document.Reason {
		reasons = slices.Clone(reasons)
		for i, reason := range reasons {
			if reason.Segment == nil {
				continue
			}
			reasons[i].Segment = nil
			if index, ok := moved[*reason.Segment]; ok {
				reasons[i].Segment = &index
			}
		}
		return reasons
	}
	out := document.Decision{Verdict: d.Verdict, Reasons: restate(d.Reasons), Obstacles: restate(d.Obstacles), Unenforced: restate(d.Unenforced)}
	for _, index := range d.Approved {
		if counterpart, ok := moved[index]; ok {
			out.Approved = append(out.Approved, counterpart)
		}
	}
	for _, index := range d.Withheld {
		if !from.Segments[index].Indirect {
			out.Withheld = append(out.Withheld, moved[index])
		}
	}
	return out
}

func identity(s document.Segment) string {
	return strings.Join(slices.Concat([]string{s.Cwd, s.Text, s.File, strconv.FormatBool(s.Indirect)}, s.Via, s.Argv), "\x00")
}
