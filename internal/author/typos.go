package author

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/plumbing/hint"
)

// ignoreComment on a literal's line says that it is meant as written.
const ignoreComment = "regate:ignore"

// typos finds the strings that a module looks for and no input document holds.
func typos(module *ast.Module, programs *catalog.Catalog) (problems []Problem) {
	ignored := map[int]bool{}
	for _, comment := range module.Comments {
		ignored[comment.Location.Row] = strings.Contains(string(comment.Text), ignoreComment)
	}
	for _, rule := range module.Rules {
		tests := newScope(module, rule).comparisons(rule)
		for _, test := range tests {
			for _, literal := range test.literals {
				message := wrongWord(test, text(literal))
				if strings.Contains(test.path, "flags") {
					message = wrongFlag(test, text(literal), commandsOf(test.segment, tests), programs)
				}
				if at := literal.Location; message != "" && at != nil && !ignored[at.Row] {
					problems = append(problems, Problem{File: at.File, Line: at.Row, Message: message})
				}
			}
		}
	}
	return problems
}

func text(literal *ast.Term) string { return string(literal.Value.(ast.String)) }

func texts[T ~string](values ...T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = string(value)
	}
	return all
}

// vocabulary returns all that a place can hold, if that is a closed list.
func vocabulary(path string) (kind string, words []string) {
	switch strings.TrimSuffix(path, anyItem) {
	case "segment.effects":
		return "effect", texts(document.Effects...)
	case "segment.tags":
		return "tag", document.Tags
	case "segment.paths[].access":
		return "kind of access", texts(document.Stat, document.Read, document.Write, document.Delete)
	case "segment.paths[].scope":
		return "scope", texts(document.ScopeRemote, document.ScopeDevice, document.ScopeProject,
			document.ScopeAllowed, document.ScopeTemp, document.ScopeOutside)
	case "segment.place", "segment.paths[].place":
		return "place", texts(document.Places...)
	case "segment.unknowns[].kind":
		return "kind of unknown", texts(document.Uncatalogued, document.Unresolved, document.HiddenCode, document.Unparsed)
	}
	return "", nil
}

func wrongWord(test comparison, word string) string {
	kind, words := vocabulary(test.path)
	if words == nil || slices.Contains(words, word) {
		return ""
	}
	if nearest := hint.Nearest(word, words); nearest != "" {
		return fmt.Sprintf("%q is no %s; did you mean %q?", word, kind, nearest)
	}
	if test.guessed && kind == "tag" { // other things have tags too
		return ""
	}
	return fmt.Sprintf("%q is no %s; there are %s", word, kind, strings.Join(words, ", "))
}

// commandsOf returns the commands, each a program and the start of a subcommand, that a rule requires a segment to be.
func commandsOf(segment ast.Var, tests []comparison) (commands [][]string) {
	var subcommand []string
	for _, test := range tests {
		whole := test.path == "segment.subcommand" && test.ordered
		first := test.path == "segment.subcommand[0]" && len(test.literals) == 1
		if test.required && test.segment == segment && (whole || first) {
			for _, literal := range test.literals {
				subcommand = append(subcommand, text(literal))
			}
			break
		}
	}
	for _, test := range tests {
		if test.required && test.segment == segment && test.path == "segment.program" {
			for _, literal := range test.literals {
				commands = append(commands, append([]string{text(literal)}, subcommand...))
			}
		}
	}
	return commands
}

func wrongFlag(test comparison, flag string, commands [][]string, programs *catalog.Catalog) (message string) {
	field, rest, _ := strings.Cut(strings.TrimPrefix(test.path, "segment."), keys)
	dashed := strings.HasPrefix(flag, "-") || strings.HasPrefix(flag, "+")
	switch {
	case dashed && (field == "flags[]" || field == "global_flags[]"):
		return fmt.Sprintf("`in` searches the values of flags, not their names; write %s[%q]", strings.TrimSuffix(field, anyItem), flag)
	case field != "flags" && field != "global_flags", rest != anyItem && rest != "", !dashed && test.guessed && len(commands) == 0:
		return ""
	case !dashed:
		return fmt.Sprintf("%q is no flag's name; did you mean %q?", flag, "--"+flag)
	case strings.ContainsAny(flag, "= "):
		name := flag[:strings.IndexAny(flag, "= ")]
		return fmt.Sprintf("%q is no flag's name; its values are the list %s[%q]", flag, field, name)
	}
	for _, words := range commands {
		here, elsewhere := programs.FlagNames(words[0], words[1:])
		other := "global_flags"
		if field == other {
			here, elsewhere, other = elsewhere, here, "flags"
		}
		command, name := strings.Join(words, " "), here[flag]
		switch {
		case here == nil, name == flag, slices.ContainsFunc(test.literals, func(l *ast.Term) bool { return name != "" && text(l) == name }):
			return ""
		case name != "":
			message = fmt.Sprintf("no document holds %q for %s: every spelling becomes %q", flag, command, name)
		case elsewhere[flag] != "":
			message = fmt.Sprintf("for %s, %q is found as %s[%q]", command, flag, other, elsewhere[flag])
		case isCluster(flag, here):
			message = fmt.Sprintf("no document holds %q for %s: it is split into flags, starting with %q", flag, command, here[flag[:2]])
		default:
			// A flag that the catalog lacks stays as written, so only a near miss is a typo.
			nearest := hint.Nearest(flag, slices.Sorted(maps.Values(here)))
			if nearest == "" || !strings.HasPrefix(flag, "--") || levenshtein.ComputeDistance(flag, nearest) > 2 {
				return ""
			}
			message = fmt.Sprintf("%s has no flag %q; did you mean %q? If the catalog only lacks it, add the comment # %s", command, flag, nearest, ignoreComment)
		}
	}
	return message
}

func isCluster(flag string, names catalog.FlagNames) bool {
	return len(flag) > 2 && !slices.ContainsFunc([]rune(flag[1:]), func(letter rune) bool { return names["-"+string(letter)] == "" })
}
