package replay

import (
	"slices"

	"regate/internal/config"
	"regate/internal/gate"
)

// obstacle is one thing that keeps a call from being approved: that nobody approves
// a segment, or that a rule holds it back. The segment -1 stands for the whole call.
type obstacle struct {
	segment int
	held    bool
}

func obstacles(o Outcome) (all []obstacle) {
	hold := func(segment *int) {
		held := obstacle{-1, true}
		if segment != nil && *segment >= 0 && *segment < len(o.Input.Segments) {
			held.segment = o.Input.Starter(*segment)
		}
		if !slices.Contains(all, held) {
			all = append(all, held)
		}
	}
	for _, reason := range o.Decision.Reasons {
		hold(reason.Segment)
	}
	for _, index := range o.Decision.Withheld {
		hold(&index)
	}
	for _, s := range o.Input.Direct() {
		if !slices.Contains(o.Decision.Approved, s.Index) {
			all = append(all, obstacle{s.Index, false})
		}
	}
	return all
}

// needs returns what would spare a call its prompt: one addition from each list. It returns nil if nothing would.
// Each addition is tried on the call, so this knows nothing of what the policy approves.
func (p past) needs(base *gate.Gate, now Outcome) (needs [][]Addition) {
	under := func(additions ...[]Addition) Outcome { return p.under(base, keysText(slices.Concat(additions...)...)) }
	spared := func(o Outcome) bool { return o.Figures.Has(Saved | PossiblySaved | Declined) }
	presets, grants := wider(now.Gate.Config)
	hosts, entries, around := hostsFor(now.Input), p.entries(now), directoriesFor(now.Input)
	if len(hosts)+len(entries) > 0 {
		_, mask := now.Masked()
		holdsCredential := func(a Addition) bool { return mask(a.Name) != a.Name }
		hosts, entries = slices.DeleteFunc(hosts, holdsCredential), slices.DeleteFunc(entries, holdsCredential)
	}
	all := slices.Concat(presets, grants, hosts, entries)
	if !spared(under(all, deepest(around))) {
		return nil
	}
	for i := len(around) - 1; i >= 0; i-- {
		if without := slices.Delete(slices.Clone(around), i, i+1); spared(under(all, deepest(without))) {
			around = without
		}
	}
	directories := deepest(around)
	if len(directories) > 0 {
		now = under(directories)
	}

	open := obstacles(now)
	ways := make([][]Addition, len(open))
	// try notes an addition for each obstacle that it removes without raising another, and reports whether there is one.
	try := func(a Addition) (removed bool) {
		left := obstacles(under(directories, []Addition{a}))
		for i, o := range open {
			held := obstacle{o.segment, true}
			if !slices.Contains(left, o) && (!slices.Contains(left, held) || slices.Contains(open, held)) {
				ways[i], removed = append(ways[i], a), true
			}
		}
		return removed
	}
	for _, a := range slices.Concat(entries, hosts) {
		try(a)
	}
	// Where a preset is of no help, neither is a narrower one. The widest holds every grant.
	helps := len(presets) == 0
	for _, preset := range slices.Backward(presets) {
		if !try(preset) {
			break
		}
		helps = true
	}
	if helps {
		for _, grant := range grants {
			try(grant)
		}
	}
	if slices.ContainsFunc(ways, func(way []Addition) bool { return len(way) == 0 }) {
		return nil
	}
	return append(around, ways...)
}

func deepest(around [][]Addition) (directories []Addition) {
	for _, choices := range around {
		directories = append(directories, choices[0])
	}
	return directories
}

// entries returns the entries that may be proposed for the segments that are not approved.
func (p past) entries(now Outcome) (entries []Addition) {
	if !p.agent.SparesPrompt(now.Gate.Machine(), now.Input, false) {
		return nil
	}
	programs, _ := now.Gate.Catalog()
	for _, s := range now.Input.Direct() {
		if slices.Contains(now.Decision.Approved, s.Index) {
			continue
		}
		for _, a := range entriesFor(now.Input, s, programs) {
			// An entry to which the user gave rules is theirs to change.
			if !slices.Contains(entries, a) && !slices.ContainsFunc(now.Gate.Config.Settings.Commands, func(e config.Entry) bool {
				return e.Key() == a.Name && (e.Allow != nil || e.Ask != nil || e.Deny != nil || e.Lift != "")
			}) {
				entries = append(entries, a)
			}
		}
	}
	return entries
}
