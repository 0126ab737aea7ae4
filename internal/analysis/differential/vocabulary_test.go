//go:build linux

package differential

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// vocabulary is what the shells say of themselves. A word that several of them have is in its list as often.
type vocabulary struct {
	builtins, reserved, variables, options []string
	// flags holds the flags and operators that bash's help gives for each builtin, and under "" those of all.
	flags map[string][]string
}

var helpFlag = regexp.MustCompile(`(?:^|[\s\[|])([-+])([a-zA-Z@]+)`)

func readVocabulary(t *testing.T) vocabulary {
	ask := func(shell, script string) string {
		cmd := exec.Command(shell, "-fc", script)
		cmd.Env = []string{"PATH=/usr/bin"}
		output, err := cmd.Output()
		if err != nil || len(output) == 0 {
			t.Fatalf("%s -c %q: %v", shell, script, err)
		}
		return string(output)
	}
	list := func(bash, zsh, dash string) []string {
		return slices.Sorted(strings.FieldsSeq(ask("bash", bash) + ask("zsh", zsh) + ask("dash", dash)))
	}
	// dash cannot list its builtins, but tells of any name whether it is one.
	inDash := func(kind string) string {
		return `for name in : . [ $(tr -cs a-z '\n' < /usr/bin/dash | sort -u); do case $(type "$name") in *` + kind + `) echo "$name";; esac; done`
	}
	v := vocabulary{
		builtins: list("compgen -b", "print -rl -- ${(k)builtins}", inDash("builtin")),
		reserved: list("compgen -k", "print -rl -- ${(k)reswords}", inDash("keyword")),
		variables: list(`compgen -v; help variables | sed -n 's/^    \([A-Za-z_]*\)\t.*/\1/p'`,
			"print -rl -- ${(k)parameters}", `set | sed -n 's/=.*//p'`),
		options: list("compgen -A setopt -A shopt", "print -rl -- ${(k)options}", `set -o | sed '1d; s/ .*//'`),
		flags:   map[string][]string{},
	}
	for help := range strings.SplitSeq(ask("bash", `for name in $(compgen -b); do echo "@@$name"; help "$name"; done`), "@@") {
		name, text, _ := strings.Cut(help, "\n")
		for _, flag := range helpFlag.FindAllStringSubmatch(text, -1) {
			if len(flag[2]) == 2 {
				v.flags[name] = append(v.flags[name], flag[1]+flag[2])
			}
			for _, letter := range flag[2] {
				v.flags[name] = append(v.flags[name], flag[1]+string(letter))
			}
		}
		v.flags[""] = append(v.flags[""], v.flags[name]...)
	}
	v.flags["["] = v.flags["test"]
	return v
}
