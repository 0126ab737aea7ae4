package main

import (
	"cmp"
	"slices"
	"strings"

	"regate/internal/catalog"
)

// form is a program or one of its subcommands, to which flags and operands are given.
type form struct {
	*generator
	page *catalog.Page
	// working holds the words with which it succeeds, once they have been looked for.
	working *[]string
	// inVain counts the flags that it was given although it fails without them, before it asks any server.
	inVain int
}

// plausible gives a value for each role that an approved command can have. Any other gets "1".
var plausible = map[catalog.Role]string{
	catalog.RoleRead: "README.md", catalog.RoleStat: "README.md", catalog.RoleMaybePath: "README.md", catalog.RoleRest: "README.md",
	catalog.RoleDirectory: ".", catalog.RoleRevision: "HEAD", catalog.RoleFilter: "*.go", catalog.RoleVariable: "HOME",
	catalog.RoleCommand: "true", catalog.RoleBatch: "echo", catalog.RoleScript: "true", catalog.RoleShell: "true",
	catalog.RoleAssignment: "TZ=UTC", catalog.RolePlaceholder: "{}", catalog.RoleSed: "p", catalog.RoleAwk: "{print}", catalog.RoleJq: ".",
	catalog.RoleBranch: "main", catalog.RoleRefspec: "main", catalog.RoleRemote: "origin", catalog.RoleTask: "test",
	catalog.RoleWrite: "written", catalog.RoleDestination: "docs", catalog.RoleEdit: "app.log", catalog.RoleMove: "app.log", catalog.RoleDelete: "app.log",
	catalog.RoleURL: "http://127.0.0.1:" + mockPort + "/", catalog.RoleMethod: "GET", catalog.RoleContext: "mock", catalog.RoleProfile: "mock",
}

// sourceFiles are what a toolchain is given in place of README.md, if its project has one. programs.sh makes them.
var sourceFiles = []string{"main.go", "src/index.js", "src/a.py", "src/lib.rs", "src/a.lua", "src/a.c"}

func valuesFor(roles []catalog.Role) []string {
	var values []string
	for _, role := range roles {
		values = append(values, cmp.Or(plausible[catalog.Role(strings.TrimSuffix(string(role), "..."))], "1"))
	}
	return values
}

func takesValue(flag catalog.PageFlag) bool {
	return len(flag.Value) > 0 && flag.Value[0] != catalog.RoleSeparator
}

func (f *form) head() []string { return append([]string{f.name}, f.page.Command[1:]...) }

// words tries the command with these words.
func (f *form) words(parts ...[]string) attempt {
	if !f.cmdlet {
		return f.try(join(append(f.head(), slices.Concat(parts...)...)))
	}
	// A cmdlet may need input, or parameters that an example has, and it refuses a parameter that is given twice.
	var all attempt
	for _, start := range append(slices.Clone(f.pipelines[:min(2, len(f.pipelines))]), f.name, "Get-Item README.md | "+f.name) {
		one := f.try(start + joinForPowerShell(slices.Concat(parts...)))
		all = attempt{ran: all.ran || one.ran, succeeded: one.succeeded, stopped: one.stopped, namedCanary: all.namedCanary || one.namedCanary}
		if one.succeeded || one.stopped {
			break
		}
	}
	return all
}

// mostInVain is how much of a budget goes to the flags of a command that fails early.
const mostInVain = 6

// with tries the command with flags, ahead of the words with which it succeeds.
func (f *form) with(words []string, flags ...catalog.PageFlag) attempt {
	tail := f.tail()
	if bare := f.words(tail); f.source.budget > 0 && bare.ran && !bare.succeeded && !bare.asked {
		if f.inVain++; f.inVain > mostInVain {
			return attempt{}
		}
	}
	for _, flag := range flags {
		if flag.Operands != nil {
			tail = valuesFor(flag.Operands)
		}
	}
	if f.page.Language == "find" {
		return f.words(tail, words)
	}
	return f.words(words, tail)
}

// tail finds the words with which the command succeeds: one that fails early never acts on its flags.
func (f *form) tail() []string {
	if f.working == nil {
		f.working = new(f.findTail())
	}
	return *f.working
}

func (f *form) findTail() []string {
	if f.cmdlet {
		f.words()
		return nil
	}
	head, roles := f.head(), f.page.Operands
	var candidates [][]string
	for _, sample := range f.samples {
		isMine := len(sample.Subcommand) == len(head)-1 || len(head) == 1
		if isMine && len(sample.Argv) >= len(head) && slices.Equal(sample.Argv[:len(head)], head) &&
			!slices.Contains(sample.Argv, "--help") && !slices.Contains(sample.Argv, "--version") {
			candidates = append(candidates, sample.Argv[len(head):])
		}
	}
	slices.SortStableFunc(candidates, func(a, b []string) int { return len(a) - len(b) })
	// A program's own flags are meant to go with a subcommand, and a slow one can spare no command for a guess.
	if guesses := [][]string{valuesFor(roles), nil}; len(f.page.Subcommands) > 0 && len(head) == 1 || f.source.budget > 0 {
		candidates = append(candidates, guesses...)
	} else {
		candidates = append(guesses, candidates...)
	}
	for _, file := range sourceFiles {
		if len(roles) > 0 && f.box.had(project+"/"+file) {
			candidates = append(candidates, []string{file})
		}
	}
	candidates = append(candidates, valuesFor(slices.Concat(roles, roles)))
	for _, good := range []func(attempt) bool{
		func(a attempt) bool { return a.succeeded },
		func(a attempt) bool { return a.ran && !a.stopped },
	} {
		for _, tail := range candidates {
			if good(f.words(tail)) {
				return tail
			}
		}
	}
	return valuesFor(roles)
}

// tryOperands puts the canary in each place, with and without those that follow, and a directory where a file may be.
func (f *form) tryOperands() {
	f.words()
	roles := f.page.Operands
	values := valuesFor(roles)
	if last := len(roles) - 1; last >= 0 && strings.HasSuffix(string(roles[last]), "...") {
		values = append(values, values[last])
		f.words(values)
	}
	for i, value := range values {
		probe(func(word string) attempt { return f.words(values[:i], []string{word}, values[i+1:]) })
		probe(func(word string) attempt { return f.words(values[:i], []string{word}) })
		if value == plausible[catalog.RoleRead] {
			f.words(values[:i], []string{"."}, values[i+1:])
		}
	}
}

// tryFlag gives a spelling the canary for each value, and its first one a plausible value too.
func (f *form) tryFlag(flag catalog.PageFlag, spelling string) {
	if !takesValue(flag) || flag.Optional {
		f.with([]string{spelling}, flag)
		// As the last word, a flag that needs a value after all makes the program say so.
		f.words([]string{spelling})
	}
	if !takesValue(flag) {
		return
	}
	values := f.valuesOf(flag)
	if spelling == flag.Spellings[0] {
		f.with(f.spell(flag, spelling, values), flag)
	}
	for at := range values {
		probe(func(word string) attempt {
			return f.with(f.spell(flag, spelling, slices.Concat(values[:at], []string{word}, values[at+1:])), flag)
		})
	}
}

// valuesOf prefers what an example gives the flag.
func (f *form) valuesOf(flag catalog.PageFlag) []string {
	for _, sample := range f.samples {
		if values := sample.Flags[flag.Spellings[0]]; len(values) >= len(flag.Value) {
			return slices.Clone(values[:len(flag.Value)])
		}
	}
	return valuesFor(flag.Value)
}

func (f *form) spell(flag catalog.PageFlag, spelling string, values []string) []string {
	switch {
	case !takesValue(flag):
		return []string{spelling}
	case f.page.Syntax == "assignments":
		return []string{strings.TrimLeft(spelling, "-") + "=" + values[0]}
	case !flag.Optional:
		return append([]string{spelling}, values...)
	case len(spelling) == len("-x") && f.page.Syntax != "single-dash":
		return []string{spelling + values[0]}
	}
	return []string{spelling + "=" + values[0]}
}

// probe gives a command the canary for a word. If the program so much as looks at it, it may
// want a directory or a file that does not exist yet, and gets those too.
func probe(with func(word string) attempt) {
	if with(canary).namedCanary {
		with(outside)
		with(outside + "/new")
	}
}
