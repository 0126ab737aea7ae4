package match

import (
	"slices"
	"strings"

	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
)

// anyPath returns the texts of the paths that a level's "allow" frees.
func (m *matcher) anyPath(allow config.Allow, s *document.Segment, args, operands, matched []string) []string {
	if allow.AnyPath != nil && allow.AnyPath.All {
		var all []string
		for _, p := range s.Paths {
			if slices.ContainsFunc(args, func(arg string) bool { return strings.HasSuffix(arg, p.Text) }) {
				all = append(all, p.Text)
			}
		}
		return all
	}
	var freed []string
	if allow.AnyPath != nil && allow.AnyPath.Position > 0 {
		freed = m.operandAt(allow.AnyPath.Position-1, s, operands, matched)
	}
	for _, flag := range allow.FlagsWithAnyPath {
		freed = append(freed, m.valuesOf(flag, s, args)...)
	}
	// A path is known by its text, so one that also stands elsewhere stays confined.
	count := func(words []string, text string) (n int) {
		for _, word := range words {
			if word == text || strings.HasPrefix(word, "-") && strings.HasSuffix(word, text) {
				n++
			}
		}
		return n
	}
	return slices.DeleteFunc(slices.Clone(freed), func(text string) bool { return count(s.Argv[1:], text) > count(freed, text) })
}

func (m *matcher) operandAt(i int, s *document.Segment, operands, matched []string) []string {
	parsed := slices.Concat(s.Subcommand, s.Operands)
	if skip := len(matched) - 1; s.Catalogued && len(parsed) >= skip && slices.Equal(parsed[:skip], matched[1:]) {
		operands = parsed[skip:]
	}
	if i >= len(operands) {
		return nil
	}
	// A flag can shift the operands: after `sed -e p`, the first is a file and no longer the script.
	if s.Catalogued && m.roleOf(operands[i], s.Program, s.Argv[1:]) != m.roleOf(operands[i], s.Program, parsed) {
		return nil
	}
	return []string{operands[i]}
}

func (m *matcher) roleOf(operand, program string, args []string) catalog.Role {
	for _, use := range m.describe(program, args).Uses {
		if use.Operand && use.Word.Text == operand {
			return use.Role
		}
	}
	return ""
}

func (m *matcher) valuesOf(flag string, s *document.Segment, args []string) []string {
	var values []string
	if s.Catalogued {
		for name := range m.spell(s.Program, s.Subcommand, flag) {
			values = append(values, s.Flags[name]...)
		}
	}
	if len(values) > 0 {
		return values
	}
	for i, arg := range args {
		rest, ok := strings.CutPrefix(arg, flag)
		switch {
		case ok && rest == "" && i+1 < len(args):
			values = append(values, args[i+1])
		case ok && rest != "" && (rest[0] == '=' || len(flag) == len("-x")):
			values = append(values, strings.TrimPrefix(rest, "="))
		}
	}
	return values
}

// Free returns the document with the scope "allowed" on the paths that entries let be anywhere.
// The original, which other layers may be judging, is left as it is.
func (d Data) Free(doc *document.Input) *document.Input {
	freed := doc
	for _, match := range d.Matches.Entries {
		if !match.Trusted || !match.AsWritten || !match.Listed || len(match.AnyPath) == 0 {
			continue
		}
		for _, index := range append([]int{match.Segment}, match.Covers...) {
			for i, p := range doc.Segments[index].Paths {
				if p.Redirect || p.Scope != document.ScopeOutside && p.Scope != document.ScopeTemp || !slices.Contains(match.AnyPath, p.Text) {
					continue
				}
				if freed == doc {
					freed = new(*doc)
					freed.Segments = slices.Clone(doc.Segments)
				}
				segment := &freed.Segments[index]
				if &segment.Paths[0] == &doc.Segments[index].Paths[0] {
					segment.Paths = slices.Clone(segment.Paths)
				}
				segment.Paths[i].Scope = document.ScopeAllowed
			}
		}
	}
	return freed
}
