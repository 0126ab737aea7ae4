package bash

// This file follows what words and directories become if a variable is not set, or a cd is not made.

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// precautions are what a script has done so far against an unset variable and a failed command.
type precautions struct {
	stopsAtUnset, stopsAtFailure bool
	// sourced is set once a file that was not followed may have set any variable.
	sourced bool
	// filled holds the variables that ${name:?} has checked, or that a builtin such as mapfile has set.
	filled map[string]bool
}

func hasOption(flags []string, letter, name string) bool {
	return slices.ContainsFunc(flags, func(flag string) bool {
		return flag == name || strings.HasPrefix(flag, "-") && !strings.HasPrefix(flag, "--") && strings.Contains(flag, letter)
	})
}

// SetsNounset reports whether a shell's flags hold -u.
func SetsNounset(flags []string) bool { return hasOption(flags, "u", "nounset") }

func (p *precautions) noteOptions(flags []string) {
	p.stopsAtUnset, p.stopsAtFailure = p.stopsAtUnset || SetsNounset(flags), p.stopsAtFailure || hasOption(flags, "e", "errexit")
}

func (p *precautions) fill(names ...string) {
	if p.filled == nil {
		p.filled = map[string]bool{}
	}
	for _, name := range names {
		p.filled[name] = true
	}
}

func (v *invocation) noteFilled() {
	if name := v.cmd.Words[0].Text; command.Listed("read mapfile readarray getopts", name) || name == "printf" && len(v.args()) > 0 && v.args()[0].Text == "-v" {
		v.w.fill(command.Texts(v.args())...)
	}
}

// emptied returns what a variable holds if nothing has set those that it comes from. It is nil once the script has tested one of them.
func (x *expander) emptied(p *syntax.ParamExp, v variable) *command.Emptied {
	w, name, emptied := x.w, p.Param.Value, v.value.Emptied
	if v.value.Certainty != command.Opaque || v.array || p.Index != nil || w.sourced {
		return nil
	}
	// The shell sets its own variables, but not TMPDIR.
	if _, isSet := x.state.variables.Get(name); !isSet && syntax.ValidName(name) && (!isSpecial(name) || name == "TMPDIR") {
		emptied = &command.Emptied{Names: []string{name}}
	}
	if emptied == nil {
		return nil
	}
	if p.Exp != nil && strings.HasSuffix(p.Exp.Op.String(), "?") {
		w.fill(emptied.Names...)
	}
	isChecked := func(name string) bool {
		_, compared := slices.BinarySearch(w.log.compared, name)
		return compared || w.filled[name]
	}
	if w.stopsAtUnset && p.Exp == nil || slices.ContainsFunc(emptied.Names, isChecked) {
		return nil
	}
	return emptied
}

func emptiedOf(pieces []piece) *command.Emptied {
	all := &command.Emptied{}
	for i := 0; i < len(pieces) && all != nil; i++ {
		all = all.Then(pieces[i].Word)
	}
	return all
}

// astrayAfter returns where the shell may really be after a cd that reports success, as `cd "$dir"` does if the variable is empty.
func (v *invocation) astrayAfter(target command.Word) (astray []string) {
	st, args := v.state, v.args()
	if target.Certainty <= command.OneOf {
		for _, dir := range st.astray {
			if target.Known() && !path.IsAbs(target.Text) {
				astray = append(astray, path.Join(dir, target.Text))
			}
		}
		return astray
	}
	if len(args) == 0 {
		return nil
	}
	word := args[len(args)-1]
	// A script's own way to find a directory is trusted, and so is a variable that was checked.
	if word.Emptied == nil && (v.w.indirect || len(word.From) == 0 && len(word.Variables) > 0) {
		return nil
	}
	// With no word left, cd goes home.
	if home := st.lookup("HOME").value; word.Emptied != nil && word.Emptied.Text == "" && word.Many && home.Known() {
		astray = []string{home.Text}
	}
	if v.w.indirect && word.Emptied.Text != "" {
		return nil
	}
	return atMostStates(command.Union(astray, st.here()))
}

// unmoved returns the state after a cd to an unknown place has failed.
func (v *invocation) unmoved() *state {
	next := v.state.clone()
	if !v.w.stopsAtFailure {
		next.astray = atMostStates(next.here())
	}
	return next
}

// here returns each known directory that the shell may be in.
func (s *state) here() []string {
	if s.cwd == "" {
		return s.astray
	}
	return command.Union(s.astray, []string{s.cwd})
}

func atMostStates(dirs []string) []string { return dirs[:min(len(dirs), limit.ShellStates)] }
