package catalog

import (
	"errors"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// Objections is a second reading of a program's words. It adds effects, paths, SQL and inner commands
// to the first, and changes nothing else, so it can stop a command and never approve one.
type Objections struct {
	Entry
	Forms
}

// Forms are the ways to run a program that regate asks about. docs/catalog.md describes how they are written.
type Forms struct {
	Irreversible []string `json:"irreversible,omitempty"`
	Secret       []string `json:"secret,omitempty"`
	// Unless are the flags with which no form holds, such as --dry-run.
	Unless string `json:"unless,omitempty"`
}

// objectionsLine is the line of a program that has objections, under each of its names.
type objectionsLine struct {
	Forms
	Program string `json:"program"`
	Syntax  string `json:"syntax,omitempty"`
}

const (
	objectionsSuffix = keyMark + "objections"
	packageSuffix    = keyMark + "package"
	// readingSuffix ends the name under which the rest of `objections` is packed as a program. No entry can have such a name.
	readingSuffix = "|"
)

// onlyObjects reports that the entry describes nothing but its objections, so that its program stays uncatalogued.
func (e Entry) onlyObjects() bool {
	return e.Objections != nil && reflect.DeepEqual(e, Entry{About: e.About, Aliases: e.Aliases, Packages: e.Packages, Objections: e.Objections, Examples: e.Examples})
}

// objections packs what a program objects to, and the packages that it comes in.
func (p *packer) objections(name string, entry Entry) {
	names := append([]string{name}, entry.Aliases...)
	for _, spelling := range entry.Packages {
		p.lines[spelling+packageSuffix] = commandLine{AliasOf: name}
	}
	if entry.Objections == nil {
		return
	}
	o := entry.Objections
	for _, spelling := range names {
		if _, taken := p.lines[spelling+objectionsSuffix]; taken || !isOneWord(spelling) {
			p.fail(name, fmt.Errorf("%q is the name of another program, or not one word", spelling))
		}
		p.lines[spelling+objectionsSuffix] = objectionsLine{o.Forms, name, o.Syntax}
		if entry.onlyObjects() {
			p.lines[spelling+packageSuffix] = commandLine{AliasOf: spelling}
		}
	}
	if slices.ContainsFunc(slices.Concat(o.Irreversible, o.Secret), func(form string) bool { return strings.TrimSpace(form) == "" }) {
		p.fail(name, errors.New(`objections: a form is empty; write "*" for any operand`))
	}
	if o.Objections != nil || o.Sets != nil {
		p.fail(name, errors.New("objections: may not hold objections or sets"))
	}
	if !reflect.DeepEqual(o.Entry, Entry{Traits: Traits{Syntax: o.Syntax}}) {
		p.command(name+readingSuffix, o.Entry, &node{})
	}
}

// Objections returns the second readings of a command, one for each store that has any.
func (c *Catalog) Objections(program string, args []command.Word, exists func(command.Word) bool) []Description {
	var all []Description
	for i, store := range c.stores {
		var line objectionsLine
		if !store.decode(program+objectionsSuffix, &line) && !store.decode(bareName(program)+objectionsSuffix, &line) {
			continue
		}
		words := readWords(args, line.Syntax)
		if words.asksForHelp() {
			continue
		}
		var d Description
		if n := c.load(nil, nodeKey{i, line.Program + readingSuffix}); n != nil {
			p := &parser{catalog: c, exists: exists, rest: args, dashes: -1, path: []*node{n}}
			p.parse()
			d = p.describe()
			d.Uses = slices.DeleteFunc(d.Uses, func(u Use) bool { return u.Role == RoleUnknown })
		}
		d.Steps += len(args) * (len(line.Irreversible) + len(line.Secret)) / 4
		if !words.hasFlag(strings.Fields(line.Unless)) {
			if slices.ContainsFunc(line.Irreversible, words.fit) {
				d.Effects = append(d.Effects, document.EffectIrreversible)
			}
			if slices.ContainsFunc(line.Secret, words.fit) {
				d.Effects = append(d.Effects, document.EffectSecret)
			}
		}
		all = append(all, d)
	}
	return all
}

// bareName returns a program's name as an entry has it: "kafka-topics" for kafka-topics.sh.
func bareName(program string) string {
	program = strings.ToLower(program)
	if ending := path.Ext(program); command.Listed(".exe .cmd .bat .sh .phar .js", ending) {
		return strings.TrimSuffix(program, ending)
	}
	return program
}

// ProgramIn returns the program that a runner starts when it is given a package, a module or a script,
// such as prisma for prisma@latest. It returns nothing for a name that no entry claims.
func (c *Catalog) ProgramIn(spec string) string {
	name := strings.TrimPrefix(spec, "npm:")
	// A scope starts with "@" too.
	if end := strings.IndexAny(name[min(1, len(name)):], "@=<>~[!"); end >= 0 {
		name = name[:end+1]
	}
	for _, store := range c.stores {
		var line commandLine
		if store.decode(name+packageSuffix, &line) || !strings.HasPrefix(name, "@") && store.decode(bareName(path.Base(name))+packageSuffix, &line) {
			return line.AliasOf
		}
	}
	if base := path.Base(name); name != spec && c.Has(base) {
		return base
	}
	return ""
}
