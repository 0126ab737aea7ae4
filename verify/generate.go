package main

import (
	"cmp"
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/document"
)

// generator makes commands from an entry. It proposes freely, as only those that the gate approves are run.
type generator struct {
	*examination
	// name is the program's name on this machine.
	name string
	// samples are the approved examples that are one plain command.
	samples []document.Segment
}

// plausible gives a value for each role that an approved command can have. Any other gets "1".
var plausible = map[catalog.Role]string{
	catalog.RoleRead: "README.md", catalog.RoleStat: "README.md", catalog.RoleMaybePath: "README.md", catalog.RoleRest: "README.md",
	catalog.RoleDirectory: ".", catalog.RoleRevision: "HEAD", catalog.RoleFilter: "*.go", catalog.RoleVariable: "HOME",
	catalog.RoleCommand: "true", catalog.RoleBatch: "echo", catalog.RoleScript: "true", catalog.RoleShell: "true",
	catalog.RoleAssignment: "TZ=UTC", catalog.RolePlaceholder: "{}", catalog.RoleSed: "p", catalog.RoleAwk: "{print}", catalog.RoleJq: ".",
	catalog.RoleBranch: "main", catalog.RoleRefspec: "main", catalog.RoleRemote: "origin", catalog.RoleWrite: "/dev/null",
}

func valueFor(role catalog.Role) string {
	return cmp.Or(plausible[catalog.Role(strings.TrimSuffix(string(role), "..."))], "1")
}

func (g *generator) example(entry, text string) {
	if rest, ok := strings.CutPrefix(text, entry+" "); ok {
		text = g.name + " " + rest
	}
	if !g.try(text).ran {
		return
	}
	if input := g.approved(text); input != nil && len(input.Segments[0].Argv) > 0 && input.Segments[0].Argv[0] == g.name {
		g.samples = append(g.samples, input.Segments[0])
	}
}

// command tries the operands and flags of a command, and then its subcommands.
func (g *generator) command(page *catalog.Page) {
	head := append([]string{g.name}, page.Command[1:]...)
	tail := g.workingTail(page, head)
	g.words(head)
	g.operands(head, page.Operands)
	for _, flag := range page.Flags {
		g.flag(page, flag, head, tail)
	}
	g.split(len(page.Subcommands), func(part *examination, i int) {
		if name := page.Subcommands[i].Name; !strings.Contains(name, "*") {
			below := generator{part, g.name, g.samples}
			below.command(g.catalog.Page(page.Command[0], append(slices.Clone(page.Command[1:]), name)...))
		}
	})
}

// workingTail finds the words with which a command succeeds: one that fails early never acts on its flags.
func (g *generator) workingTail(page *catalog.Page, head []string) []string {
	var fromExamples [][]string
	for _, sample := range g.samples {
		if len(sample.Argv) >= len(head) && slices.Equal(sample.Argv[:len(head)], head) &&
			!slices.Contains(sample.Argv, "--help") && !slices.Contains(sample.Argv, "--version") {
			fromExamples = append(fromExamples, sample.Argv[len(head):])
		}
	}
	slices.SortStableFunc(fromExamples, func(a, b []string) int { return len(a) - len(b) })
	candidates := append([][]string{valuesFor(page.Operands), nil}, fromExamples...)
	if len(page.Subcommands) > 0 && len(page.Command) == 1 {
		// A program's own flags are meant to go with a subcommand.
		candidates = slices.Concat(fromExamples, candidates[:2])
	}
	candidates = append(candidates, valuesFor(slices.Concat(page.Operands, page.Operands)))
	for _, good := range []func(attempt) bool{
		func(a attempt) bool { return a.succeeded },
		func(a attempt) bool { return a.ran && !a.stopped },
	} {
		for _, tail := range candidates {
			if good(g.words(head, tail)) {
				return tail
			}
		}
	}
	return valuesFor(page.Operands)
}

func valuesFor(roles []catalog.Role) []string {
	var values []string
	for _, role := range roles {
		values = append(values, valueFor(role))
	}
	return values
}

// operands puts the canary in each place, with and without those that follow, and a directory where a file may be.
func (g *generator) operands(head []string, roles []catalog.Role) {
	values := valuesFor(roles)
	if last := len(roles) - 1; last >= 0 && strings.HasSuffix(string(roles[last]), "...") {
		values = append(values, values[last])
		g.words(head, values)
	}
	for i, value := range values {
		g.probe(func(word string) attempt { return g.words(head, values[:i], []string{word}, values[i+1:]) })
		g.probe(func(word string) attempt { return g.words(head, values[:i], []string{word}) })
		if value == plausible[catalog.RoleRead] {
			g.words(head, values[:i], []string{"."}, values[i+1:])
		}
	}
}

// flag tries each spelling. Its value is a plausible one, and then the canary.
func (g *generator) flag(page *catalog.Page, flag catalog.PageFlag, head, tail []string) {
	if flag.Operands != nil {
		tail = valuesFor(flag.Operands)
	}
	with := func(words ...string) attempt {
		if page.Language == "find" {
			return g.words(head, tail, words)
		}
		return g.words(head, words, tail)
	}
	takesValue := len(flag.Value) > 0 && flag.Value[0] != catalog.RoleSeparator
	for i, spelling := range flag.Spellings {
		if !takesValue || flag.Optional {
			with(spelling)
		}
		if !takesValue {
			continue
		}
		values := g.valuesOf(flag)
		if i == 0 {
			with(spell(page, flag, spelling, values)...)
		}
		for at := range values {
			g.probe(func(word string) attempt {
				return with(spell(page, flag, spelling, slices.Concat(values[:at], []string{word}, values[at+1:]))...)
			})
		}
	}
}

// valuesOf prefers what an example gives the flag.
func (g *generator) valuesOf(flag catalog.PageFlag) []string {
	for _, sample := range g.samples {
		if values := sample.Flags[flag.Spellings[0]]; len(values) >= len(flag.Value) {
			return values[:len(flag.Value)]
		}
	}
	return valuesFor(flag.Value)
}

func spell(page *catalog.Page, flag catalog.PageFlag, spelling string, values []string) []string {
	switch {
	case page.Syntax == "assignments":
		return []string{strings.TrimLeft(spelling, "-") + "=" + values[0]}
	case !flag.Optional:
		return append([]string{spelling}, values...)
	case len(spelling) == len("-x") && page.Syntax != "single-dash":
		return []string{spelling + values[0]}
	}
	return []string{spelling + "=" + values[0]}
}

// probe gives a command the canary for a word. If the program so much as looks at it, it may
// want a directory or a file that does not exist yet, and gets those too.
func (g *generator) probe(with func(word string) attempt) {
	if with(canary).namedCanary {
		with(outside)
		with(outside + "/new")
	}
}

func (g *generator) words(parts ...[]string) attempt { return g.try(join(slices.Concat(parts...))) }
