package catalog

import (
	"cmp"
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// replacing returns d, by an entry that stands in for another, with all that the other would object to.
func (d Description) replacing(other Description) Description {
	// Rules know a command by its subcommand and flags, so an entry that lacks the subcommand leaves those to the other.
	if d.lost && !other.lost {
		other.Unknowns, other.Replaced = slices.Concat(d.Unknowns, other.Unknowns), d.Replaced
		other.Effects = slices.Concat(d.Effects, other.Effects)
		return other
	}
	for _, effect := range other.Effects {
		serious := effect == document.EffectSecret || effect == document.EffectIrreversible || effect == document.EffectPrivilege
		if serious && !slices.Contains(d.Effects, effect) {
			d.Effects = append(slices.Clip(d.Effects), effect)
		}
	}
	for _, tag := range other.Tags {
		if command.Listed(warningTags, tag) {
			d.Tags = append(slices.Clip(d.Tags), tag)
		}
	}
	if !other.lost && !slices.Contains(other.Tags, "keeps-content") {
		d.Tags = slices.DeleteFunc(slices.Clone(d.Tags), func(tag string) bool { return tag == "keeps-content" })
	}
	for _, unknown := range other.Unknowns {
		if unknown.Kind == document.HiddenCode {
			d.Unknowns = append(d.Unknowns, unknown)
		}
	}
	if d.Prints != other.Prints && !other.lost {
		d.Prints = ""
	}
	d.Repository, d.Target, d.Settings = cmp.Or(d.Repository, other.Repository), cmp.Or(d.Target, other.Target), cmp.Or(d.Settings, other.Settings)
	if !other.lost && len(other.Changes) > 0 {
		d.Changes = command.Union(d.Changes, other.Changes)
	}
	d.Steps += other.Steps
	other.Uses = slices.DeleteFunc(other.Uses, func(u Use) bool { return u.Role == RoleUnknown || u.Role == RoleTask })
	if !d.readsLike(other) {
		d.Replaced = append(d.Replaced, other)
	}
	return d
}

// readsLike reports whether another description finds nothing in the words that d does not.
func (d Description) readsLike(other Description) bool {
	same := func(a, b Use) bool { return a.Role == b.Role && a.Word.Text == b.Word.Text }
	own := slices.DeleteFunc(slices.Clone(d.Uses), func(u Use) bool { return u.Role == RoleUnknown || u.Role == RoleTask })
	return slices.EqualFunc(own, other.Uses, same) && d.Recursive == other.Recursive && d.Stdin == other.Stdin &&
		(d.Remote == nil) == (other.Remote == nil) && (d.Find == nil) == (other.Find == nil)
}
