package bash_test

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"regate/internal/analysis/bash"
	"regate/internal/analysis/command"
	"regate/internal/limit"
)

const start = "/work"

// host knows a few files and directories, and four programs: `p` leaves its input unread, `say` prints
// its first word, `names` prints "a" or "b" on any number of lines, and `made` makes a directory.
type host struct {
	commands []command.Command
	features []string
	exceeded *limit.Error
	budget   limit.Budget
}

func (h *host) Run(cmd command.Command) command.Result {
	result := command.Result{Index: len(h.commands), KeepsStdin: cmd.Builtin, Stdout: command.Stream{From: []int{len(h.commands)}}}
	h.commands = append(h.commands, cmd)
	switch words := append(command.Texts(cmd.Words), "", ""); words[0] {
	case "p":
		result.KeepsStdin = true
	case "say":
		result.Stdout.Text = new(words[1] + "\n")
	case "names":
		result.Stdout.Line = func() (command.Word, bool) { return command.Word{}.Choice([]string{"a", "b"}), true }
	case "made":
		result.Made = []string{path.Join(cmd.Cwd, words[1])}
	}
	return result
}

func (h *host) Chdir(cwd, dir string) ([]string, bool) {
	if !path.IsAbs(dir) {
		if cwd == "" {
			return []string{""}, false
		}
		dir = path.Join(cwd, dir)
	}
	return []string{dir}, slices.Contains([]string{"/home/dev", start, start + "/src", start + "/docs", start + "/shut"}, dir)
}

func (h *host) Glob(cwd, pattern string) (matches []string, absolute string, complete bool) {
	for _, name := range []string{"a.go", "b.go", "my notes.md"} {
		if matched, _ := path.Match(pattern, name); matched {
			matches = append(matches, name)
		}
	}
	return matches, path.Join(cwd, pattern), cwd != ""
}

func (h *host) Feature(name string)               { h.features = command.Union(h.features, []string{name}) }
func (h *host) Exceeded(err *limit.Error)         { h.exceeded = cmp.Or(h.exceeded, err) }
func (h *host) Stopped() bool                     { return h.budget.Spent() }
func (h *host) Budget() *limit.Budget             { return &h.budget }
func (h *host) Segments() int                     { return len(h.commands) }
func (h *host) Home() string                      { return "/home/dev" }
func (h *host) CanEnter(_, dir string) bool       { return dir != "shut" }
func (h *host) IsSecretVariable(name string) bool { return name == "TOKEN" }
func (h *host) IsCodeVariable(name string) bool   { return name == "PATH" }

func walk(source string, via ...string) *host {
	h := &host{}
	bash.Walk(command.Script{Source: source, Context: command.Context{Cwd: start, Via: via}}, h)
	return h
}

// show writes a known word as it is, or quoted if it is empty or holds a space. Others are (a|b) for one
// of several values, # for text around a number, and prefix? for an unknown one. "..." marks any number of words.
func show(word command.Word) (shown string) {
	switch word.Certainty {
	case command.Literal:
		if shown = word.Text; shown == "" || strings.ContainsAny(shown, " \t\n") {
			shown = fmt.Sprintf("%q", shown)
		}
	case command.OneOf:
		shown = "(" + strings.Join(word.Values, "|") + ")"
	case command.Sampled:
		shown = word.Prefix + "#"
	case command.Opaque:
		shown = word.Prefix + "?"
	}
	if word.Many {
		shown += "..."
	}
	return shown
}

type testCase struct{ script, want string }

// check compares what describe says of each call of the program p, joined by "; ".
func check(t *testing.T, cases []testCase, describe func(command.Command) []string) {
	t.Helper()
	for _, c := range cases {
		var got []string
		for _, cmd := range walk(c.script).commands {
			if len(cmd.Words) > 0 && cmd.Words[0].Text == "p" {
				got = append(got, strings.Join(describe(cmd), " "))
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.script, strings.Join(got, "; "), c.want)
		}
	}
}
