package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// How a built-in entry was checked. A team's own entry has none of these, and is taken as it is written.
const (
	CheckedByRunning = "running"
	CheckedByManual  = "manual"
	Unchecked        = "nothing"
)

// everyForm stands in a command's line for the flags that are not plain, if the command has no plain form at all.
const everyForm = "*"

// record says what stands behind each built-in entry.
type record struct {
	// Verified holds the entries that `make verify` runs.
	Verified []string `json:"verified"`
	// Plain holds, for other entries, the forms that their manuals were read for, such as "list|info --json".
	Plain map[string][]string `json:"plain"`
}

// PackBuiltin is Pack for the built-in bundle. Of an entry that is not in the bundle's `verified` list,
// every form is described as unverified but those under `plain`.
func PackBuiltin(data map[string]any) (Store, error) {
	var r record
	if err := convert(map[string]any{"verified": data["verified"], "plain": data["plain"]}, &r); err != nil {
		return "", fmt.Errorf("verified, plain: %w", err)
	}
	return pack(data, &r)
}

func (r *record) check(entries map[string]Entry) error {
	var problems []error
	for _, name := range slices.Concat(r.Verified, slices.Sorted(maps.Keys(r.Plain))) {
		if _, ok := entries[name]; !ok {
			problems = append(problems, fmt.Errorf("verified, plain: the catalog has no entry %q", name))
		}
	}
	for _, name := range r.Verified {
		if r.Plain[name] != nil {
			problems = append(problems, fmt.Errorf("plain: %s is verified, so all its forms count; remove it here", name))
		}
	}
	return errors.Join(problems...)
}

// checked returns how an entry was checked, and its plain forms.
func (r *record) checked(name string) (how string, plain []string) {
	switch {
	case r == nil:
		return "", nil
	case slices.Contains(r.Verified, name):
		return CheckedByRunning, nil
	case len(r.Plain[name]) > 0:
		return CheckedByManual, r.Plain[name]
	}
	return Unchecked, nil
}

// plainFlags returns the flags of each command that the forms name, by its key.
func plainFlags(program string, forms []string) map[string][]string {
	byKey := map[string][]string{}
	for _, form := range forms {
		keys, flags := []string{program}, []string{}
		for word := range strings.FieldsSeq(form) {
			if word[0] == '-' || word[0] == '+' {
				flags = append(flags, word)
				continue
			}
			var longer []string
			for _, key := range keys {
				for name := range strings.SplitSeq(word, "|") {
					longer = append(longer, key+" "+name)
				}
			}
			keys = longer
		}
		for _, key := range keys {
			byKey[key] = append(byKey[key], flags...)
		}
	}
	return byKey
}

// holdToPlain marks the commands of an entry that was not run. path holds the command at key, after those above it.
// The line lists the flags that are left out, so that one which a team adds to the entry counts.
func (p *packer) holdToPlain(key string, path []*node) (unverified string) {
	if p.plain == nil {
		return ""
	}
	spellings, isPlain := p.plain[key]
	if !isPlain {
		return everyForm
	}
	delete(p.plain, key)
	var all, plain []string
	for _, n := range path {
		all = command.Union(all, n.names())
	}
	for _, spelling := range spellings {
		known := len(plain)
		for _, n := range path {
			if flag, ok := n.lookup(spelling); ok {
				plain = append(plain, flag.name)
			}
		}
		if len(plain) == known {
			p.fail(key, fmt.Errorf("plain: this command has no flag %s", spelling))
		}
	}
	return strings.Join(slices.DeleteFunc(all, func(name string) bool { return slices.Contains(plain, name) }), " ")
}

// unverified reports whether the words go beyond what was run, or read in a manual.
func (p *parser) unverified() bool {
	left := p.node().Unverified
	return left == everyForm || left != "" && slices.ContainsFunc(p.flags, func(f givenFlag) bool { return command.Listed(left, f.name) })
}
