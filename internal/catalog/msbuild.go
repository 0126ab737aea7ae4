package catalog

import (
	"strings"

	"regate/internal/analysis/command"
)

func (n *node) neverClusters() bool { return n.Syntax == syntaxSingleDash || n.Syntax == syntaxMSBuild }

// respellMSBuild turns -name:value and /name:value into -name=value, and /name into -name.
// A word with a slash stays a path unless it names a flag of this command.
func (n *node) respellMSBuild(word command.Word) command.Word {
	if !word.Known() || !strings.HasPrefix(word.Text, "-") && !strings.HasPrefix(word.Text, "/") {
		return word
	}
	name, value, hasValue := strings.Cut(word.Text[1:], ":")
	_, short := n.lookup("-" + name)
	_, long := n.lookup("--" + name)
	switch {
	case !short && !long:
		return word
	case hasValue:
		return command.Lit("-" + name + "=" + value)
	}
	return command.Lit("-" + name)
}
