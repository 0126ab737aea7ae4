package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Pack checks the `catalog` and `system` of a bundle's data, and writes them as a Store.
// With an error, the entries that were in order are still in it.
func Pack(data map[string]any) (Store, error) { return pack(data, nil) }

func pack(data map[string]any, r *record) (Store, error) {
	entries, err := Entries(data)
	p := packer{lines: map[string]any{}, problems: []error{err}, record: r}
	if r != nil {
		p.problems = append(p.problems, r.check(entries))
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[name]
		if !isOneWord(name) {
			p.fail(name, errors.New("a program's name must be one word"))
			continue
		}
		p.annotate(name, entry, entry.AllExamples())
		if p.objections(name, entry); entry.onlyObjects() {
			continue
		}
		p.sets, p.plain = entry.Sets, nil
		if how, forms := r.checked(name); how == CheckedByManual || how == Unchecked {
			p.plain = plainFlags(name, forms)
		}
		for setName, set := range entry.Sets {
			p.lines[setKey(name, setName)] = set
		}
		if entry.Known != nil {
			p.lines[name+knownSuffix] = entry.Known
		}
		if entry.Syntax == SyntaxCmdlet {
			p.cmdlet(name, entry)
			continue
		}
		p.command(name, entry, &node{})
		for _, key := range slices.Sorted(maps.Keys(p.plain)) {
			p.fail(key, errors.New("plain: there is no such command; write each subcommand's name as its entry does"))
		}
		for _, alias := range entry.Aliases {
			if _, taken := entries[alias]; taken || p.lines[alias] != nil || !isOneWord(alias) {
				p.fail(name, fmt.Errorf("the alias %q is the name of another program, or not one word", alias))
				continue
			}
			p.lines[alias] = commandLine{AliasOf: name}
		}
	}
	if raw, ok := data["system"]; ok {
		var system System
		p.fail("system", convert(raw, &system))
		p.lines[systemKey] = system
	}
	return newStore(p.lines), errors.Join(p.problems...)
}

func isOneWord(name string) bool { return name != "" && !strings.ContainsAny(name, " \t\n|") }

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
	lines    map[string]any
	sets     map[string]FlagSet
	problems []error
	// record is nil but for the built-in bundle. plain is nil unless the entry at hand is held to its plain forms.
	record *record
	plain  map[string][]string
	// above holds the commands above the one at hand.
	above []*node
}

func (p *packer) fail(key string, problems ...error) {
	for _, err := range problems {
		if err != nil {
			p.problems = append(p.problems, fmt.Errorf("catalog: %s: %w", key, err))
		}
	}
}

// command checks and packs an entry and those below it.
func (p *packer) command(key string, entry Entry, parent *node) {
	line := commandLine{
		Behaviour: entry.Behaviour, FlagSet: entry.FlagSet, Traits: entry.Traits, Shared: entry.Shared, Use: entry.Use,
		OwnEffects: entry.Effects != nil && len(entry.Effects) == 0, OwnTouches: entry.Touches != nil && len(entry.Touches) == 0,
	}
	var sets []FlagSet
	for _, name := range entry.Use {
		set, ok := p.sets[name]
		if !ok {
			p.fail(key, fmt.Errorf("use: there is no set %q", name))
		}
		sets = append(sets, set)
	}
	var children []string
	names := slices.Sorted(maps.Keys(entry.Subcommands))
	for _, name := range names {
		children = append(children, strings.Join(append([]string{name}, entry.Subcommands[name].Aliases...), "|"))
	}
	line.Children = strings.Join(children, " ")

	n := line.resolve(parent, sets)
	p.above = append(p.above, n)
	defer func() { p.above = p.above[:len(p.above)-1] }()
	line.Unverified = p.holdToPlain(key, p.above)
	p.lines[key] = line
	for _, set := range slices.Concat([]FlagSet{entry.FlagSet}, sets, n.shared[:min(1, len(n.shared))]) {
		p.fail(key, checkSpellings(set)...)
	}
	p.fail(key, n.check()...)
	p.fail(key, n.checkMentions(entry.When)...)
	p.fail(key, entry.checkPlace(key)...)
	for _, name := range names {
		if isOneWord(name) {
			p.command(key+" "+name, entry.Subcommands[name], n)
		} else {
			p.fail(key, fmt.Errorf("the subcommand %q must be one word; nest it, or use aliases", name))
		}
	}
}
