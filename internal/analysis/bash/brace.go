package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"regate/internal/document"
	"regate/internal/limit"
)

// braces returns the words that brace expansion makes of one.
func (x *expander) braces(word *syntax.Word) []*syntax.Word {
	var literals strings.Builder
	afterName := false
	for i, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			literals.WriteString(lit.Value)
			if name, ok := word.Parts[max(0, i-1)].(*syntax.ParamExp); ok && name.Short && strings.ContainsAny(lit.Value[:min(1, len(lit.Value))], "{,}") {
				afterName = true
			}
		}
	}
	unquoted := literals.String()
	if !strings.Contains(unquoted, "{") || !strings.Contains(unquoted, ",") && !strings.Contains(unquoted, "..") {
		return []*syntax.Word{word}
	}
	braces := strings.Count(unquoted, "{")
	if braces > limit.Braces {
		x.w.host.Exceeded(&limit.Error{What: "braces in one word", Limit: limit.Braces})
		return []*syntax.Word{word}
	}
	x.needsBash("{,}")
	split := &syntax.Word{Parts: slices.Clone(word.Parts)}
	syntax.SplitBraces(split)
	var words []*syntax.Word
	for variant, err := range expand.BracesSeq(&expand.Config{}, split) {
		if x.w.budget.Bytes(2000 + (100+40*braces)*len(variant.Parts) + 4*len(unquoted)); x.w.budget.Spent() {
			return nil
		}
		if x.w.steps++; err != nil || len(words) == limit.BraceWords || x.w.steps > limit.ScriptSteps {
			x.w.host.Exceeded(&limit.Error{What: "words from one brace expansion", Limit: limit.BraceWords})
			return words[:min(len(words), limit.UnrolledWords)]
		}
		words = append(words, joinLiterals(variant))
	}
	if len(words) > 1 {
		x.w.host.Feature(document.FeatureBrace)
	}
	// bash expands braces as text, before all else: they can complete a name, or put "$" before one.
	// Shells also differ on empty braces, escapes, and ranges that are not plain.
	if afterName || strings.ContainsAny(unquoted, `$\`) || strings.Contains(unquoted, "{}") || hasOddRange(split, unquoted) {
		x.unresolved(x.f.text(word))
	}
	return words
}

// hasOddRange reports a {x..y} that is not from one number, or one letter, to another of its kind.
func hasOddRange(word *syntax.Word, unquoted string) bool {
	ranges := 0
	for _, part := range word.Parts {
		if brace, ok := part.(*syntax.BraceExp); ok && brace.Sequence {
			ends := brace.Elems[0].Lit() + brace.Elems[1].Lit()
			if ends != strings.ToLower(ends) && ends != strings.ToUpper(ends) || len(brace.Elems) > 2 {
				return true
			}
			ranges++
		}
	}
	// zsh expands a range between any two characters.
	for i := range len(unquoted) - len("{x..y}") + 1 {
		if unquoted[i] == '{' && unquoted[i+2:i+4] == ".." && unquoted[i+5] == '}' && !strings.Contains(unquoted[i:i+5], ",") {
			ranges--
		}
	}
	return ranges < 0
}

// joinLiterals merges neighbouring text, so that a tilde or a glob is read whole.
func joinLiterals(word *syntax.Word) *syntax.Word {
	var parts []syntax.WordPart
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok && len(parts) > 0 {
			if before, ok := parts[len(parts)-1].(*syntax.Lit); ok {
				parts[len(parts)-1] = &syntax.Lit{Value: before.Value + lit.Value}
				continue
			}
		}
		parts = append(parts, part)
	}
	return &syntax.Word{Parts: parts}
}
