package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"regate/internal/plumbing/packed"
)

// Pack checks the `catalog` and `system` of a bundle's data and flattens them into blobs for a Store.
// With an error, the blobs of the entries that were in order are still returned.
func Pack(data map[string]any) (map[string][]byte, error) {
	entries, err := Entries(data)
	p := packer{blobs: map[string][]byte{}, problems: []error{err}}
	var index []Summary
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[name]
		index = append(index, Summary{name, entry.About, entry.Aliases})
		p.annotate(name, entry, entry.AllExamples())
		p.sets = entry.Sets
		if entry.Syntax == SyntaxCmdlet {
			p.cmdlet(name, entry)
			continue
		}
		p.command(name, entry, &node{}, nil)
		for _, alias := range entry.Aliases {
			if _, taken := entries[alias]; taken || p.blobs[alias] != nil {
				p.fail(name, fmt.Errorf("the alias %q is the name of another program", alias))
				continue
			}
			p.store(alias, node{AliasOf: name})
		}
	}
	if index != nil {
		p.store(indexKey, index)
	}
	if raw, ok := data["system"]; ok {
		var system System
		p.fail("system", convert(raw, &system))
		p.store(systemKey, system)
	}
	return p.blobs, errors.Join(p.problems...)
}

// Entries decodes the `catalog` of a bundle's data. With an error, the other entries are still returned.
func Entries(data map[string]any) (map[string]Entry, error) {
	programs, ok := data["catalog"].(map[string]any)
	if !ok && data["catalog"] != nil {
		return nil, errors.New("catalog: must be an object with one entry for each program")
	}
	entries := map[string]Entry{}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		var entry Entry
		if err := convert(programs[name], &entry); err != nil {
			problems = append(problems, fmt.Errorf("catalog: %s: %w", name, err))
			continue
		}
		entries[name] = entry
	}
	return entries, errors.Join(problems...)
}

func convert(value, into any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return decodeStrictly(encoded, into)
}

type packer struct {
	blobs    map[string][]byte
	sets     map[string]FlagSet
	problems []error
}

func (p *packer) fail(key string, problems ...error) {
	for _, err := range problems {
		if err != nil {
			p.problems = append(p.problems, fmt.Errorf("catalog: %s: %w", key, err))
		}
	}
}

func (p *packer) store(key string, value any) { p.blobs[key] = packed.Marshal(value) }

// command packs an entry and those below it. shared holds the shared flags from above, nearest first.
func (p *packer) command(key string, entry Entry, parent *node, shared []FlagSet) {
	if entry.Shared != nil {
		shared = append([]FlagSet{*entry.Shared}, shared...)
	}
	own := []FlagSet{entry.FlagSet}
	for _, name := range entry.Use {
		set, ok := p.sets[name]
		if !ok {
			p.fail(key, fmt.Errorf("use: there is no set %q", name))
		}
		own = append(own, set)
	}
	for _, set := range slices.Concat(own, shared[:min(1, len(shared))]) {
		p.fail(key, checkSpellings(set)...)
	}

	n := inherit(entry, parent)
	n.FlagSet = mergeFlags(slices.Concat(own, shared))
	n.SharedNames = strings.Join(mergeFlags(shared).names(), " ")
	var children []string
	for _, name := range slices.Sorted(maps.Keys(entry.Subcommands)) {
		sub := entry.Subcommands[name]
		if name == "" || strings.ContainsAny(name, " |") {
			p.fail(key, fmt.Errorf("the subcommand %q must be one word; nest it, or use aliases", name))
		}
		children = append(children, strings.Join(append([]string{name}, sub.Aliases...), "|"))
		p.command(key+" "+name, sub, n, shared)
	}
	n.Children = strings.Join(children, " ")
	p.fail(key, n.check()...)
	p.fail(key, n.nameFlagsOnce(own)...)
	p.store(key, n)
}

func inherit(entry Entry, parent *node) *node {
	n := &node{Behaviour: entry.Behaviour, Traits: entry.Traits}
	n.Syntax = cmp.Or(n.Syntax, parent.Syntax)
	n.Repository = cmp.Or(n.Repository, parent.Repository)
	n.Target = cmp.Or(n.Target, parent.Target)
	n.FlagsEndValues = n.FlagsEndValues || parent.FlagsEndValues
	n.InProject = n.InProject || parent.InProject
	n.Environment = slices.Concat(parent.Environment, n.Environment)
	if n.Effects == nil {
		n.Effects = parent.Effects
	}
	if n.Touches == nil {
		n.Touches = parent.Touches
	}
	return n
}

// mergeFlags joins sets, the first taking any spelling that two claim, and puts each flag's name first.
func mergeFlags(sets []FlagSet) FlagSet {
	merged := FlagSet{Flags: map[string]Flag{}}
	taken := map[string]bool{}
	claim := func(group string) string {
		spellings := slices.DeleteFunc(strings.Split(group, "|"), func(s string) bool { return taken[s] })
		for _, s := range spellings {
			taken[s] = true
		}
		if i := slices.IndexFunc(spellings, func(s string) bool { return strings.HasPrefix(s, "--") }); i > 0 {
			spellings[0], spellings[i] = spellings[i], spellings[0]
		}
		return strings.Join(spellings, "|")
	}
	var switches, options []string
	for _, set := range sets {
		for _, group := range slices.Sorted(maps.Keys(set.Flags)) {
			if claimed := claim(group); claimed != "" {
				merged.Flags[claimed] = set.Flags[group]
			}
		}
		for group := range strings.FieldsSeq(set.Options) {
			if claimed := claim(strings.ReplaceAll(group, "?", "")); claimed != "" {
				options = append(options, claimed+strings.Repeat("?", min(1, strings.Count(group, "?"))))
			}
		}
		for group := range strings.FieldsSeq(set.Switches) {
			if claimed := claim(group); claimed != "" {
				switches = append(switches, claimed)
			}
		}
		// Later conditions win, so the nearest set's go last.
		merged.When = slices.Concat(set.When, merged.When)
	}
	merged.Switches, merged.Options = strings.Join(switches, " "), strings.Join(options, " ")
	return merged
}
