package grant

import (
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/document"
)

// spellings returns the texts that a rule may have been written for.
func (f *finder) spellings(s *document.Segment) []string {
	lines := []string{s.Text}
	if s.Index == 0 {
		lines = append(lines, f.doc.Command)
	}
	if len(s.Argv) > 0 {
		args := s.Argv[1:]
		lines = append(lines, strings.Join(s.Argv, " "), strings.Join(slices.Concat([]string{s.Program}, args), " "))
		// `git -C src log -3` is also `git log -3`.
		if len(s.Subcommand) > 0 {
			lines = append(lines, strings.Join(slices.Concat([]string{s.Program}, args[max(0, slices.Index(args, s.Subcommand[0])):]), " "))
		}
		// A rule for a whole pipeline may meet the script in `bash -c`.
		if next := s.Index + 1; next < len(f.doc.Segments) && len(f.doc.Segments[next].Via) > len(s.Via) {
			lines = append(lines, slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return !strings.Contains(arg, " ") })...)
		}
	}
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return slices.Compact(lines)
}

// hasWords reads a rule as the catalog reads a command, so that `git push --force` meets `git -C src push origin -f`.
func (f *finder) hasWords(s *document.Segment, l agent.Limit) bool {
	words := l.Words
	for len(words) > 0 && strings.Index(words[0], "=") > 0 {
		name, value, _ := strings.Cut(words[0], "=")
		if given, set := s.Env[name]; !set || !fits(value, given) {
			return false
		}
		words = words[1:]
	}
	if len(words) == 0 || len(s.Argv) == 0 {
		return len(words) == 0 && len(l.Words) > 0
	}
	program := strings.TrimSuffix(path.Base(paths.Slashed(words[0])), ".exe")
	if f.doc.Shell == document.PowerShell {
		// A cmdlet's parameters have too many spellings, so the rule is taken to cover them all.
		if cmdlet, ok := f.programs.Cmdlet(program); ok && cmdlet.Name == s.Program {
			return inOrder(slices.DeleteFunc(slices.Clone(words[1:]), isFlag), s.Argv[1:])
		}
	}
	if !fits(program, s.Program) && !fits(program, path.Base(paths.Slashed(s.Argv[0]))) {
		return false
	}
	f.work += 10 * len(words)
	args := make([]command.Word, len(words)-1)
	for i, word := range words[1:] {
		args[i] = command.Lit(word)
	}
	wanted := f.programs.Describe(s.Program, args, func(command.Word) bool { return false })
	given, operands := slices.Concat(s.Subcommand, s.Operands), command.Texts(wanted.Words)
	if len(given) < len(wanted.Subcommand) || !slices.Equal(given[:len(wanted.Subcommand)], wanted.Subcommand) {
		return false
	}
	given = given[len(wanted.Subcommand):]
	// A word that is not known could be any of the rule's operands. One that could be a flag is unresolved.
	if slices.ContainsFunc(given, isUnknown) {
		operands, l.Open = nil, true
	}
	flags := map[string][]string{}
	maps.Copy(flags, s.GlobalFlags)
	maps.Copy(flags, s.Flags)
	return inOrder(operands, given) && hasFlags(flags, wanted.GlobalFlags) && hasFlags(flags, wanted.Flags) &&
		(l.Open || len(operands) == len(given) && len(s.Flags) <= len(wanted.Flags))
}

func hasFlags(given, wanted map[string][]string) bool {
	for name, values := range wanted {
		has := func(other string) bool {
			return (other == name || strings.Contains(name, "*") && agent.Matches(name, other)) && inOrder(values, given[other])
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(given)), has) {
			return false
		}
	}
	return true
}

// inOrder reports whether the wanted words are among the given ones, in that order.
func inOrder(wanted, given []string) bool {
	for _, word := range given {
		if len(wanted) > 0 && (fits(wanted[0], word) || fits(path.Clean(wanted[0]), path.Clean(word)) || isUnknown(word)) {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}

func fits(pattern, word string) bool {
	return agent.Matches(strings.ToLower(pattern), strings.ToLower(word))
}

func isFlag(word string) bool { return strings.HasPrefix(word, "-") }

// isUnknown reports a word that may stand for others, such as $f in a long loop, or what xargs and find fill in.
func isUnknown(word string) bool {
	return strings.ContainsAny(strings.TrimSuffix(word, "$"), "$`") || strings.Contains(word, "<input>") || strings.Contains(word, "{}")
}
